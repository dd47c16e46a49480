import type { Table } from '#shared/battle/model';
import type { Figure, Scene } from '#shared/battle/views';
import { STAGE } from '#shared/scuffle/terms';
import type { Marker, ScufflePublicView } from '#shared/scuffle/views';
import { backdropUrl } from '../../ui/scuffle/backdrop';
import { portraitUrl } from '../../ui/scuffle/portrait';

const TABLE: Table = { ...STAGE, terrain: [], walls: [] };

/** The board animates and hit-tests only figures, so a marker is a figure with empty battle fields. */
const figureOf = ({ id, name, portrait, hero, bystander, out, at, across }: Marker, secret: boolean): Figure => ({
  id,
  name,
  marker: { image: portraitUrl(portrait, out ? 'out' : 'ready'), hero, bystander, out, secret },
  at: [...at, 0],
  base: { diameter: across },
  status: 'on-table',
  side: hero ? 'blue' : 'red',
  number: 0,
  silhouette: 'infantry',
  temporary: 0,
  permanent: 0,
  yellow: false,
  red: false,
  crippled: false,
  peril: null,
});

/** What the markers stand on. With `dims`, what is covered of a map shows faintly, for the referee. */
interface Ground {
  backdrop: string | null;
  map?: ScufflePublicView['map'] | null;
  dims?: boolean;
}

/** `secret` names the markers that the players are not shown. */
export const markerScene = (
  markers: readonly Marker[],
  { backdrop, map, dims = false }: Ground,
  secret: readonly string[] = [],
): Scene => ({
  table: map?.table ?? TABLE,
  figures: markers.map((marker) => figureOf(marker, secret.includes(marker.id))),
  zones: [],
  exits: [],
  ...(map ? { cover: { revealed: map.revealed, dims } } : backdrop !== null && { backdrop: backdropUrl(backdrop) }),
});
