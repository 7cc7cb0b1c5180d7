// Duelist: seeks the enemy that it can hurt most and that can hurt it most.

fn think() {
    let rival = pick enemy in enemies where can_reach(enemy) with most stakes(enemy);
    if rival != nobody { start duel(rival) because "the highest stakes within reach" }

    rival = pick enemy in enemies with most stakes(enemy);
    if rival != nobody { start seek(rival) because "the highest stakes on the map" }
}

fn stakes(enemy) { harm(me, enemy) * harm(enemy, me) }

fn duel(rival) { attack(rival) }
fn seek(rival) { advance_on(rival) }
