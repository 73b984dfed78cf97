"""The map as a graph: who borders whom, and how far things are by land, sea and air."""

from scengen.graph.map_graph import MapGraph

__all__ = ["MapGraph"]
