"""Score sheets and packs as people save them: CSV files and workbooks."""
