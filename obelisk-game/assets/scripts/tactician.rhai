// Tactician: strikes the strongest enemy that it can, and slips out of a crowd.
// A unit's cost is the measure of its strength.

fn think() {
    let crowd = every enemy in enemies where distance(enemy) == 1;
    if (sum_of enemy.cost for enemy in crowd) >= 2 * my.cost {
        start withdraw because "the enemies alongside cost twice as much"
    }

    let strongest = pick enemy in enemies where can_reach(enemy) with most enemy.cost;
    if strongest != nobody { start strike(strongest) because "it is the strongest enemy within reach" }

    let soonest = pick enemy in enemies with least turns_to(enemy);
    if soonest != nobody { start chase(soonest) because "it is the fewest turns away" }
}

fn withdraw()    { move_to(pick cell in reach with most room(cell)) }
fn strike(enemy) { attack(enemy) }
fn chase(enemy)  { advance_on(enemy) }
