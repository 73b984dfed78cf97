"""Reading TripleA maps as the engine does, keeping order and lines. Nothing here judges the content."""

from scengen.triplea.reading.attachments import Attachment, Option, read_attachments, read_variables
from scengen.triplea.reading.game_xml import Element, GameXml, read_game_xml
from scengen.triplea.reading.map_folder import GameFile, MapFolder, open_map
from scengen.triplea.reading.point_files import PointEntry, PointFile, read_point_file
from scengen.triplea.reading.properties import Properties, read_properties

__all__ = [
    "Attachment",
    "Element",
    "GameFile",
    "GameXml",
    "MapFolder",
    "Option",
    "PointEntry",
    "PointFile",
    "Properties",
    "open_map",
    "read_attachments",
    "read_game_xml",
    "read_point_file",
    "read_properties",
    "read_variables",
]
