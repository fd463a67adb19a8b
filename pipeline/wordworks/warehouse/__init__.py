"""The DuckDB side of the pipeline: raw tables from Python, every other table from a file in sql/."""

from wordworks.warehouse.database import Warehouse
from wordworks.warehouse.loaders import Loader, loader

__all__ = ["Loader", "Warehouse", "loader"]
