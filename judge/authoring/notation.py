"""A value as a problem file spells it."""

import math

import yaml

from judge.values.model import Value
from judge.values.printing import written


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Quoted unless it is a word: what looks like a number differs between versions of YAML.
        style = None if data.isidentifier() else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def in_yaml(value: Value) -> str:
    """A value as one line of YAML, in flow style."""
    listed = yaml.dump(
        [written(value)],
        Dumper=_Dumper,
        default_flow_style=True,
        sort_keys=False,
        allow_unicode=True,
        width=math.inf,
    )
    return listed.strip()[1:-1]
