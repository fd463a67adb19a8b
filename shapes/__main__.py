import re
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType, UnionType
from typing import Any, get_args, get_origin, get_type_hints, is_typeddict

from wordworks.kinds import kind_modules
from wordworks.site import shapes as core
from wordworks.support.digest import GENERATED
from wordworks.support.locations import TEMPLATE

PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    object: "unknown",
    type(None): "null",
}
FACT = re.compile(r'facts\.(\w+)|"(\w+)" (?:not )?in game\.facts')


def typescript(hint: Any) -> str:
    origin, parts = get_origin(hint), [typescript(each) for each in get_args(hint)]
    forms: dict[Any, str] = {
        list: f"Array<{', '.join(parts)}>",
        dict: f"Record<{', '.join(parts)}>",
        tuple: f"[{', '.join(parts)}]",
        UnionType: " | ".join(parts),
    }
    return forms[origin] if origin else PLAIN.get(hint) or str(hint.__name__)


def declarations(module: ModuleType) -> Iterator[str]:
    for name, shape in vars(module).items():
        if module is not core and getattr(shape, "__module__", "") == core.__name__:
            yield f'import type {{ {name} }} from "../../core/shapes";\n'
        if isinstance(shape, type) and shape.__module__ == module.__name__:
            optional = getattr(shape, "__optional_keys__", ())
            hints = get_type_hints(shape).items()
            fields = ", ".join(
                f"{key}{'?' if key in optional else ''}: {typescript(hint)}" for key, hint in hints
            )
            yield f"export type {name} = " + (
                f"{{ {fields} }};\n" if is_typeddict(shape) else f"[{fields}];\n"
            )


def undeclared_facts(module: ModuleType, folder: Path) -> Iterator[str]:
    for path in folder.glob("*.j2"):
        for name in map("".join, FACT.findall(path.read_text(encoding="utf-8"))):
            if name not in get_type_hints(module.Facts):
                yield f"{path}: {module.__name__}.Facts has no {name}"


if __name__ == "__main__":
    kinds = {TEMPLATE / "kinds" / module.__name__.split(".")[-2]: module for module in kind_modules("shapes")}
    for folder, module in {TEMPLATE / "core": core, **kinds}.items():
        (folder / GENERATED).write_text("".join(declarations(module)), encoding="utf-8")
    sys.exit(
        "\n".join(fault for folder, module in kinds.items() for fault in undeclared_facts(module, folder))
        or 0
    )
