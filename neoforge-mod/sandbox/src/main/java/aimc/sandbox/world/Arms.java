package aimc.sandbox.world;

import aimc.core.port.Verdict;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.items.Weapons;
import java.util.Objects;
import java.util.UUID;

/** An agent's blows. */
final class Arms {
    private final Overworld level;
    private final AgentInventory inventory;
    private String lastHeld;
    private int rested;

    Arms(Overworld level, AgentInventory inventory) {
        this.level = level;
        this.inventory = inventory;
    }

    void tick() {
        String held = inventory.item(inventory.held());
        rested = Objects.equals(held, lastHeld) ? rested + 1 : 0;
        lastHeld = held;
    }

    float charge() {
        return Math.min(1, (rested + 0.5f) * Weapons.of(lastHeld).perSecond() / 20);
    }

    Verdict attack(UUID id) {
        Entity target = level.entities().present().filter(entity -> entity.id().equals(id)).findFirst().orElse(null);
        if (target == null || target.health() <= 0) {
            return Verdict.NO_EFFECT;
        }
        Weapons.Weapon weapon = Weapons.of(inventory.item(inventory.held()));
        float before = target.health();
        target.hurt(weapon.damage() * (0.2f + 0.8f * charge() * charge()), "minecraft:player_attack");
        rested = 0;
        if (target.health() < before && weapon.wear() > 0) {
            inventory.slots().wear(inventory.held(), weapon.wear());
        }
        return Verdict.DONE;
    }
}
