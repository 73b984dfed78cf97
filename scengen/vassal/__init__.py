"""The VASSAL exporter."""
