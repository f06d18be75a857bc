// Written by scripts/write-types. Change the Python, and run that again.

export type Book = {
  slug: string;
  title: string;
};

export type Item = {
  board: string;
  book: string;
  choices: string[];
  lead: string;
  prompt: string;
  prose: string;
  steps: string[];
  text: string;
  title: string;
  why: string;
};

export type WorksheetDrawn = {
  books: Book[];
  game: string;
  heading: string;
  items: Item[];
};
