import { Device, openApp } from './room';

/** The article's example, with players invited. */
export async function invitedToExample(...options) {
  const app = await openApp(...options);
  await app.ask('scuffle.example');
  await app.ask('phones.invite');
  return app;
}

/** Jimmy is up, and Trading Blows with the beast: Hard, for its one trait that counts. */
export async function atJimmysTurn(...options) {
  const app = await invitedToExample(...options);
  await app.submit({ do: 'round', outlook: 'evenly-matched' });
  await app.act({ do: 'answer', answers: { 'situation-1-quinn': 5, 'situation-1-sandy': 6, 'situation-1-jimmy': 3 } });
  const jimmy = await Device.seated(app, 'Cy', 'jimmy');
  const quinn = await Device.seated(app, 'Ann', 'quinn');
  return { app, jimmy, quinn, turn: () => app.session.loaded.game.underWay };
}
