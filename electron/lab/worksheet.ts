import { RED_AND_BLUE, type Factions } from '#shared/battle/factions';
import { SIDES } from '#shared/battle/terms';
import { OUTCOMES, totalOf, unitLabel, type Figures } from '#shared/lab/figures';
import { shareOf } from '#shared/lab/statistics';
import { outcomeName } from '#shared/lab/verdict';
import { AS_IT_STANDS, type RunView } from '#shared/lab/views';
import type { Figure } from '../importers/tables/csv';

const FIGURE_COLUMNS = ['Figure', 'Of', 'Value', 'Battles', 'Share', '95% low', '95% high'];

type Row = [figure: string, of: string, value: number, battles: number, ...share: number[]];

function counted(figure: string, of: string, hits: number, battles: number): Row {
  const { share, low, high } = shareOf(hits, battles);
  return [figure, of, hits, battles, share, low, high];
}

function rowsOf(figures: Figures, factions: Factions): Row[] {
  const { games, byFirst, lengths, losses } = figures;
  if (games === 0) return [];
  const middle = (squares: number): string => ((squares + 0.5) * losses.cell).toFixed(1);
  return [
    ...OUTCOMES.map((outcome) => counted(outcomeName(outcome, factions), '', figures[outcome], games)),
    counted('Draws called for length', '', figures.unfinished, games),
    ['Median turns', '', figures.medianTurns, games],
    ...SIDES.filter((side) => totalOf(byFirst[side]) > 0).flatMap((side) =>
      OUTCOMES.map((outcome) =>
        counted(
          outcomeName(outcome, factions),
          `${factions[side].name} first`,
          byFirst[side][outcome],
          totalOf(byFirst[side]),
        ),
      ),
    ),
    ...figures.bySetUp.flatMap((counts, setUp) =>
      OUTCOMES.map((outcome) =>
        counted(outcomeName(outcome, factions), `Set-up ${setUp + 1}`, counts[outcome], totalOf(counts)),
      ),
    ),
    ...figures.units.flatMap(({ fielded, dealt, destroyed, exited, ...who }): Row[] => {
      const unit = unitLabel(who, factions);
      return [
        ['Average damage dealt', unit, dealt / fielded, fielded],
        counted('Survived', unit, fielded - destroyed, fielded),
        ...(exited > 0 ? [counted('Left the table', unit, exited, fielded)] : []),
      ];
    }),
    ...lengths.flatMap((battles, turns): Row[] =>
      battles > 0 ? [['Battles by turns', `${turns}`, battles, games]] : [],
    ),
    ...SIDES.flatMap((side) =>
      losses[side].flatMap((lost, square): Row[] => {
        const place = `x ${middle(square % losses.columns)} y ${middle(Math.floor(square / losses.columns))}`;
        return lost > 0 ? [[`${factions[side].name} losses`, place, lost, games]] : [];
      }),
    ),
  ];
}

/** A run as one table, with a heading and then a figure to a row, ready to be filtered or pivoted. */
export function worksheetOf({
  name,
  changes,
  levels,
  seed,
  progress,
  assumptions,
  scene,
}: RunView): (string | Figure)[][] {
  const { factions = RED_AND_BLUE } = scene;
  const written = (cell: string | number = '') => (typeof cell === 'number' ? { figure: `${+cell.toFixed(4)}` } : cell);
  const rows = progress.figures.flatMap((figures, variant) =>
    rowsOf(figures, factions).map((row) => [
      ...[name, changes[variant - 1]?.label ?? AS_IT_STANDS, levels.red, levels.blue, `${seed}`],
      ...FIGURE_COLUMNS.map((_, column) => written(row[column])),
    ]),
  );
  const notes = assumptions.map((text) => [
    ...[name, '', levels.red, levels.blue, `${seed}`],
    ...FIGURE_COLUMNS.map((_, column) => ['Note', text][column] ?? ''),
  ]);
  return [
    ['Scenario', 'Change', ...SIDES.map((side) => `${factions[side].name} level`), 'Seed', ...FIGURE_COLUMNS],
    ...rows,
    ...notes,
  ];
}
