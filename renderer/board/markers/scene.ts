import type { Table } from '#shared/battle/model';
import type { Figure, Scene } from '#shared/battle/views';
import { STAGE } from '#shared/scuffle/terms';
import type { Marker } from '#shared/scuffle/views';
import { backdropUrl } from '../../ui/scuffle/backdrop';
import { portraitUrl } from '../../ui/scuffle/portrait';

const MARKER_DIAMETER = 6.5;

const TABLE: Table = { ...STAGE, terrain: [], walls: [] };

/** The board animates and hit-tests only figures, so a marker is a figure with empty battle fields. */
const figureOf = ({ id, name, portrait, hero, out, at }: Marker, secret: boolean): Figure => ({
  id,
  name,
  marker: { image: portraitUrl(portrait, out ? 'out' : 'ready'), hero, out, secret },
  at: [...at, 0],
  base: { diameter: MARKER_DIAMETER },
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

/** `backdrop` is the scuffle's, and `secret` names the markers that the players are not shown. */
export const markerScene = (
  markers: readonly Marker[],
  backdrop: string | null,
  secret: readonly string[] = [],
): Scene => ({
  table: TABLE,
  figures: markers.map((marker) => figureOf(marker, secret.includes(marker.id))),
  zones: [],
  exits: [],
  ...(backdrop === null ? {} : { backdrop: backdropUrl(backdrop) }),
});
