package aimc.contract.cases;

import aimc.contract.Scene;
import aimc.core.geometry.Vec;
import aimc.core.port.Inventory;
import aimc.core.port.Stack;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** An agent's slots, and items that pass to and from players and the ground. */
public final class InventoryCases extends Scene {
    public void theHandPointsAtASlot() {
        give(26, "dirt 5");
        inventory.hold(26);
        inventory.swap(26, Inventory.OFF_HAND);
        expect("the slot in its hand", 26, inventory.held());
        expect("that slot and the off hand", List.of(Stack.EMPTY, stack("dirt", 5)),
            List.of(inventory.get(26), inventory.get(Inventory.OFF_HAND)));
    }

    public void aStackShowsItsWearNameAndEnchantment() {
        give(0, "iron_sword[damage=7]");
        give(1, "iron_sword[custom_name='\"Sting\"']");
        give(2, "iron_sword[custom_name='\"Sting\"',damage=7]");
        give(3, "iron_sword[enchantments={levels:{sharpness:1}}]");
        int named = inventory.get(1).variant();
        expect("a worn sword", new Stack(id("iron_sword"), 1, 7), inventory.get(0));
        expect("a worn, named one", new Stack(id("iron_sword"), 1, 7, "Sting", named, "", Map.of()),
            inventory.get(2));
        expect("the third's enchantments", Map.of(id("sharpness"), 1), inventory.get(3).enchantments());
        expect("the number of variants", 3L, Stream.of(0, named, inventory.get(3).variant()).distinct().count());
    }

    public void whatAnotherPlayerDiedWithIsLeft() {
        UUID other = stage.join("Alex");
        Vec place = feet(0, 0, 1);
        stage.command("tp Alex " + place.x() + " " + place.y() + " " + place.z());
        stage.command("give Alex diamond 5");
        stage.command("kill Alex");
        stage.leave(other);
        after(45, () -> {
            entities("item").forEach(item -> expect("what it picks up", Stack.EMPTY, body.pickUp(item.id())));
            expect("the diamonds on the ground", 5, dropped("diamond"));
        });
    }

    public void aStackShowsItsPotionAndWhatABookStores() {
        give(0, "potion[potion_contents={potion:\"minecraft:water\"}]");
        give(1, "splash_potion[potion_contents=healing]");
        give(2, "enchanted_book[stored_enchantments={levels:{mending:1}}]");
        expect("a water bottle", "minecraft:potion[potion_contents=minecraft:water]", inventory.get(0).key());
        expect("a splash potion's contents", id("healing"), inventory.get(1).potion());
        expect("the book's enchantments", Map.of(id("mending"), 1), inventory.get(2).enchantments());
    }

    public void onlyCursedArmourBinds() {
        give(0, "iron_helmet[enchantments={levels:{binding_curse:1}}]");
        give(1, "iron_helmet[enchantments={levels:{protection:1}}]");
        expect("their binding", List.of(true, false), List.of(inventory.binds(0), inventory.binds(1)));
    }

    public void itemsPassToAPlayerAndBack() {
        give(4, "diamond 5");
        expect("the number given", 3, inventory.give(4, 3, owner));
        expect("what is left", stack("diamond", 2), inventory.get(4));
        expect("what it accepts", stack("diamond", 3), inventory.accept(owner));
        expect("what it accepts from an empty hand", Stack.EMPTY, inventory.accept(owner));
        expect("what it then has", stack("diamond", 5), inventory.get(4));
    }

    public void keepsWhatAPlayerHasNoRoomFor() {
        for (int slot = 0; slot < 36; slot++) {
            stage.command("item replace entity " + owner.id() + " container." + slot + " with dirt "
                + (slot == 20 ? 62 : 64));
        }
        give(0, "dirt 5");
        expect("the number given", 2, inventory.give(0, 5, owner));
        expect("what is left", stack("dirt", 3), inventory.get(0));
    }

    public void aDroppedStackCanBePickedUpAfterTenTicks() {
        give(3, "diamond 5");
        inventory.drop(3, feet(0, 0, 1));
        expect("its slot", Stack.EMPTY, inventory.get(3));
        expect("the diamonds on the ground", 5, dropped("diamond"));
        UUID item = entities("item").get(0).id();
        after(9, () -> expect("what it picks up too soon", Stack.EMPTY, body.pickUp(item)));
        after(1, () -> {
            expect("what it picks up", stack("diamond", 5), body.pickUp(item));
            expect("the diamonds on the ground", 0, dropped("diamond"));
        });
    }

    public void picksUpOnlyWhatFitsAndOnlyWhenTold() {
        give(0, "dirt 62");
        fillInventory(1);
        UUID item = summon("item", feet(0, 0, 0), "{Item:{id:\"minecraft:dirt\",count:5}}");
        after(5, () -> {
            expect("what it picks up", stack("dirt", 2), body.pickUp(item));
            expect("the dirt on the ground", 3, dropped("dirt"));
        });
    }
}
