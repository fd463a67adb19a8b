"""The DuckDB side of the pipeline: raw tables from Python, and every other table from a file in sql/."""

from wordworks.warehouse.inputs import Value
from wordworks.warehouse.loaders import Loader, loader
from wordworks.warehouse.scope import Scope
from wordworks.warehouse.warehouse import Warehouse

__all__ = ["Loader", "Scope", "Value", "Warehouse", "loader"]
