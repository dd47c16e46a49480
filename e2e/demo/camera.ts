import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { groundFinished } from '../pages/ground';

/** Longer than the slowest glide or roll on the board, whose canvas gives no sign of having come to rest. */
const SETTLE_MS = 1500;

/** Leaves a picture of a window in the folder that the demo was given. */
export async function photograph(page: Page, name: string) {
  await page.waitForTimeout(SETTLE_MS);
  await groundFinished(page);
  await page.screenshot({ path: join(process.env.DEMO_PICTURES ?? 'demo-pictures', `${name}.png`) });
}
