"""Who is in the class: a site's own export or a plain spreadsheet, joined to what was handed in."""
