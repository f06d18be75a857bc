// Written by scripts/write-types. Change the Python, and run that again.

export type SharedLink = {
  choice: boolean;
  local: boolean;
  qr: string[];
  site: string;
  url: string;
};
