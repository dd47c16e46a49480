export const PAPERS = ['A4', 'Letter'] as const;

export type Paper = (typeof PAPERS)[number];

/** In millimetres. */
export const PAPER_SIZES: Record<Paper, { width: number; height: number }> = {
  A4: { width: 210, height: 297 },
  Letter: { width: 215.9, height: 279.4 },
};

export const MARGIN_MM = 12;

/** The paper that is sold where a locale such as "en-US" is used. */
export const usualPaper = (locale: string): Paper => (/-(US|CA|MX|PH|CL|CO|VE)\b/.test(locale) ? 'Letter' : 'A4');
