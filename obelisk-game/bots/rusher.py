"""A sample bot: each unit strikes the weakest hostile it can, or walks to an obelisk.

obelisk match "bot:python3 obelisk-game/bots/rusher.py" classic
"""

from __future__ import annotations

import json
import sys
from collections.abc import Container
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Any

Cell = tuple[int, int]
Json = dict[str, Any]
FAR = 10_000


@dataclass
class Unit:
    id: int
    side: str
    at: Cell
    hits: int
    caged: bool
    stats: dict[str, int]


def distance(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


class Turn:
    """The position, kept up to date as our units act, so that every action is legal."""

    def __init__(self, message: Json) -> None:
        self.side: str = message["side"]
        rules = message["rules"]
        self.forest: dict[str, int] = rules["forest"]
        self.terrain = {
            (x, y): char
            for y, row in enumerate(message["map"])
            for x, char in enumerate(row)
        }
        self.units = [
            Unit(
                u["id"],
                u["side"],
                tuple(u["at"]),
                u["hits"],
                u["caged"],
                rules["units"][u["kind"]],
            )
            for u in message["units"]
        ]
        wanted = [
            tuple(o["at"]) for o in message["obelisks"] if o["owner"] != self.side
        ]
        self.to_goal = self.walking_costs(
            wanted or [u.at for u in self.hostiles()], FAR, ()
        )

    def hostiles(self) -> list[Unit]:
        return [u for u in self.units if u.side != self.side and u.hits > 0]

    def walking_costs(
        self, starts: list[Cell], limit: int, blocked: Container[Cell]
    ) -> dict[Cell, int]:
        costs = dict.fromkeys(starts, 0)
        queue = sorted((0, start) for start in starts)
        while queue:
            cost, (x, y) = heappop(queue)
            for cell in ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
                step = {".": 1, "T": self.forest["cost"]}.get(
                    self.terrain.get(cell, "#")
                )
                if (
                    step
                    and cell not in costs
                    and cell not in blocked
                    and cost + step <= limit
                ):
                    costs[cell] = cost + step
                    heappush(queue, (cost + step, cell))
        return costs

    def act(self, unit: Unit) -> Json:
        hostiles = self.hostiles()
        taken = {u.at for u in self.units if u is not unit and u.hits > 0}
        reach = self.walking_costs(
            [unit.at],
            0 if unit.caged else unit.stats["speed"],
            {u.at for u in hostiles},
        )
        cells = [cell for cell in reach if cell not in taken]
        strikes = [
            (c, u)
            for c in cells
            for u in hostiles
            if distance(c, u.at) <= unit.stats["range"]
        ]
        if not strikes:
            unit.at = min(cells, key=lambda cell: self.to_goal.get(cell, FAR))
            return {"unit": unit.id, "to": unit.at}

        unit.at, target = min(
            strikes,
            key=lambda strike: (strike[1].hits, -distance(strike[0], strike[1].at)),
        )
        damage = unit.stats["damage"]
        if unit.stats["range"] > 1 and any(
            distance(unit.at, u.at) == 1 for u in hostiles
        ):
            damage //= 2
        cover = self.forest["defence"] if self.terrain[target.at] == "T" else 0
        target.hits -= max(damage - target.stats["defence"] - cover, 0)
        return {
            "unit": unit.id,
            "to": unit.at,
            "deed": {"type": "attack", "target": target.id},
        }


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "turn":
            turn = Turn(message)
            actions = [turn.act(unit) for unit in turn.units if unit.side == turn.side]
            # Without the flush, the answer waits in Python's buffer and the bot loses on time.
            print(json.dumps({"actions": actions}), flush=True)


if __name__ == "__main__":
    main()
