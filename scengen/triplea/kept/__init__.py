"""The XML that an imported game keeps, as both the importer and the writer read it."""
