package aimc.contract.cases;

import aimc.contract.Scene;
import aimc.core.port.Hostility;
import aimc.core.port.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Blows, and what monsters make of an agent. */
public final class CombatCases extends Scene {
    private static final int SWORDS_RECOVERY = 13;

    public void aWeaponRecoversAfterBeingTakenInHand() {
        hold("iron_sword");
        expectNear("the charge at once", 0, body.attackCharge());
        after(5, () -> expectNear("the charge after 5 ticks", 0.36, body.attackCharge()));
        after(SWORDS_RECOVERY - 5, () -> expectNear("the full charge", 1, body.attackCharge()));
    }

    public void aBlowHurtsOneMobAndWearsTheSword() {
        UUID target = cow(0);
        UUID bystander = cow(1);
        hold("iron_sword");
        after(SWORDS_RECOVERY, () -> {
            expect("the verdict", Verdict.DONE, body.attack(target));
            expectNear("the target's health", 4, entity(target).health());
            expectNear("the bystander's health", 10, entity(bystander).health());
            expectNear("the charge", 0.04, body.attackCharge());
            expect("the wear", 1, inventory.get(0).damage());
        });
    }

    public void anEarlyBlowIsWeak() {
        UUID target = cow(0);
        hold("iron_sword");
        after(5, () -> {
            body.attack(target);
            expectNear("the harm", 6 * (0.2 + 0.8 * 0.36 * 0.36), 10 - entity(target).health());
        });
    }

    public void aKillLeavesLootAndNothingToHit() {
        UUID target = cow(0);
        hold("netherite_axe");
        after(21, () -> {
            body.attack(target);
            expectNear("the beef on the ground", 2, 1, dropped("beef"));
            expect("an axe's wear", 2, inventory.get(0).damage());
            expect("another blow", Verdict.NO_EFFECT, body.attack(target));
            expect("a blow at nothing", Verdict.NO_EFFECT, body.attack(UUID.randomUUID()));
        });
    }

    public void aMonsterSaysHowItFights() {
        expect("a zombie", new Hostility(Hostility.Style.MELEE, false, null), hostility("zombie", "{NoAI:1b}"));
        expect("a creeper", new Hostility(Hostility.Style.EXPLOSIVE, false, null), hostility("creeper", "{NoAI:1b}"));
        expect("an enderman", new Hostility(Hostility.Style.MELEE, true, null), hostility("enderman", "{NoAI:1b}"));
        expect("a skeleton", new Hostility(Hostility.Style.RANGED, false, null), hostility("skeleton", ""));
    }

    public void aZombieHuntsAnAgent() {
        stage.leave(owner.id());
        UUID zombie = summon("zombie", feet(3, 0, 3), "{PersistenceRequired:1b}");
        eventually(() -> expect("its target", body.id(), entity(zombie).hostility().target()));
        eventually(() -> expect("the first harm", Optional.of(List.of(body, 3f, id("mob_attack"))),
            heard("bodyDamaged").stream().findFirst()));
    }

    public void anAnimalIsAThreatOnlyWhileItIsAfterAnAgent() {
        UUID wolf = summon("wolf", feet(0, 0, 2), "{PersistenceRequired:1b}");
        expect("a calm wolf", null, entity(wolf).hostility());
        // The game takes a blow in a mob's first tick for one that it has already answered.
        after(2, () -> body.attack(wolf));
        eventually(() -> expect("a wolf that was struck", Hostility.provoked(Hostility.Style.MELEE, body.id()),
            entity(wolf).hostility()));
    }

    public void theCoreMayRefuseANaturalSpawn() {
        answerHooks(true);
        stage.spawnNaturally(id("creeper"), feet(3, 0, 3));
        expect("the questions", List.of(List.of(dimension, feet(3, 0, 3))), heard("refusesSpawn"));
        expect("the creepers", 0, entities("creeper").size());
        summon("zombie", feet(3, 0, -3), "{NoAI:1b}");
        expect("the questions after a summons", 1, heard("refusesSpawn").size());
        answerHooks(false);
        // The game also wants darkness, and takes a tick or two to notice the time.
        eventually(() -> {
            stage.spawnNaturally(id("creeper"), feet(3, 0, 3));
            expect("the creepers", 1, entities("creeper").size());
        });
    }

    private UUID cow(int x) {
        return summon("cow", feet(x, 0, 2), "{NoAI:1b}");
    }

    private Hostility hostility(String type, String nbt) {
        return entity(summon(type, feet(3, 0, 3), nbt)).hostility();
    }
}
