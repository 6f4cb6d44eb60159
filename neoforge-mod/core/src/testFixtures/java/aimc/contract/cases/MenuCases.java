package aimc.contract.cases;

import aimc.contract.Scene;
import aimc.core.content.Recipe;
import aimc.core.geometry.Face;
import aimc.core.port.Menu;
import aimc.core.port.Stack;
import aimc.core.port.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Menus, and the experience that some of them cost or give. */
public final class MenuCases extends Scene {
    private static final String TRADER = "{NoAI:1b,VillagerData:{profession:\"minecraft:fletcher\",level:5},"
        + "Offers:{Recipes:[{buy:{id:stick,count:2},sell:{id:emerald},maxUses:30},"
        + "{buy:{id:emerald},buyB:{id:gravel,count:10},sell:{id:flint,count:10},maxUses:1}]}}";

    public void aBlockWithNoMenuIsLeftAsItWas() {
        set(ahead, "oak_trapdoor");
        expect("the verdict", Verdict.NO_EFFECT, body.menus().ofBlock(click(ahead, Face.UP), menu -> menu.press(0)));
        expectBlock(ahead, "oak_trapdoor[open=false]");
        set(ahead, "ender_chest");
        expect("an ender chest's", Verdict.NO_EFFECT, body.menus().ofBlock(click(ahead, Face.UP), Menu::size));
    }

    public void aChestKeepsWhatIsPutInIt() {
        set(ahead, "chest");
        give(0, "dirt 8");
        open(menu -> {
            expect("its type and size", "minecraft:generic_9x3 27", menu.type() + " " + menu.size());
            expect("the number put in", 5, menu.put(0, 4, 5));
        });
        open(menu -> expect("the number taken, and what is left", List.of(2, stack("dirt", 3)),
            List.of(menu.take(4, 2), menu.get(4))));
        expect("the agent's dirt", stack("dirt", 5), inventory.get(0));
        set(at(0, 1, 2), "stone");
        expect("under stone", Verdict.LID_BLOCKED, body.menus().ofBlock(click(ahead, Face.NORTH), Menu::size));
    }

    public void aStonecutterCutsWhatItsButtonShowsAndHandsBackTheRest() {
        set(ahead, "stonecutter");
        give(0, "stone 3");
        open(menu -> {
            menu.put(0, 0, 3);
            int slab = menu.buttons().stream().filter(button -> button.gives().equals(stack("stone_slab", 2)))
                .findFirst().orElseThrow().id();
            expect("pressing no button, and the slab's", List.of(false, true),
                List.of(menu.press(99), menu.press(slab)));
            expect("its numbers", List.of(slab), menu.numbers());
            expect("the result, which comes whole", 2, menu.take(1, 1));
        });
        expect("the agent's items", List.of(stack("stone_slab", 2), stack("stone", 2)), firstTwo());
    }

    public void whatClosingCannotHandBackLiesAtItsFeet() {
        set(ahead, "stonecutter");
        give(0, "stone 3");
        fillInventory(1);
        open(menu -> {
            menu.put(0, 0, 2);
            menu.press(0);
            expect("a result with no room for it", 0, menu.take(1, 1));
            menu.put(0, 0, 1);
            expect("one with room", 1, menu.take(1, 1));
        });
        expect("the stone on the ground", 2, dropped("stone"));
    }

    public void aSmithingTableKeepsWearAndEnchantments() {
        set(ahead, "smithing_table");
        give(0, "netherite_upgrade_smithing_template");
        give(1, "diamond_axe[damage=5,enchantments={levels:{efficiency:2}}]");
        give(2, "netherite_ingot");
        open(menu -> {
            expect("an axe as the template", false, menu.accepts(0, 1));
            IntStream.range(0, 3).forEach(slot -> menu.put(slot, slot, 1));
            menu.take(3, 1);
        });
        Stack axe = inventory.get(0);
        expect("the axe", List.of(id("netherite_axe"), 5, Map.of(id("efficiency"), 2)),
            List.of(axe.item(), axe.damage(), axe.enchantments()));
    }

    public void aBrewTakes400TicksAndOneOfTwentyCharges() {
        set(ahead, "brewing_stand");
        give(0, "potion[potion_contents=water]");
        give(1, "nether_wart");
        give(2, "blaze_powder");
        open(menu -> expect("what goes in", List.of(0, 1, 1, 1),
            List.of(menu.put(1, 0, 1), menu.put(0, 0, 1), menu.put(1, 3, 1), menu.put(2, 4, 1))));
        after(400, () -> open(menu -> expect("its numbers", List.of(1, 19), menu.numbers())));
        after(1, () -> open(menu -> expect("the potion", id("awkward"), menu.get(0).potion())));
    }

    public void theCatalogHasBrewingAndSmithing() {
        String bottle = "minecraft:potion[potion_contents=minecraft:";
        List<Recipe> recipes = game.content().recipes();
        expect("fire resistance", true, recipes.contains(
            Recipe.brewing(bottle + "awkward]", id("magma_cream"), bottle + "fire_resistance]")));
        expect("what a netherite hoe takes",
            List.of(List.of(id("netherite_upgrade_smithing_template")), List.of(id("diamond_hoe")),
                List.of(id("netherite_ingot"))),
            recipes.stream().filter(recipe -> recipe.result().equals(id("netherite_hoe"))).findFirst().orElseThrow()
                .ingredients());
    }

    public void aVillagerTradesUntilAnOfferIsSoldOut() {
        UUID villager = summon("villager", feet(0, 0, 2), TRADER);
        give(0, "emerald 2");
        give(1, "gravel 20");
        expect("the verdict", Verdict.DONE, body.menus().ofEntity(villager, menu -> {
            expect("its second offer", new Menu.Button(1, "", List.of(stack("emerald", 1), stack("gravel", 10)),
                stack("flint", 10), 0, 1), menu.buttons().get(1));
            menu.press(1);
            menu.put(0, 0, 2);
            menu.put(1, 1, 20);
            expect("two trades", List.of(10, 0), List.of(menu.take(2, 10), menu.take(2, 10)));
        }));
        expect("what it has", Set.of(stack("flint", 10), stack("emerald", 1), stack("gravel", 10)),
            Set.of(inventory.get(0), inventory.get(1), inventory.get(2)));
        expectNear("its experience, of 3 to 6 points", 4.5 / 7, 1.6 / 7, body.experience());
        expect("a cow's menu", Verdict.NO_EFFECT,
            body.menus().ofEntity(summon("cow", feet(2, 0, 0), "{NoAI:1b}"), Menu::size));
    }

    public void aTableEnchantsOnlyForLevelsAndLapis() {
        set(ahead, "enchanting_table");
        give(5, "iron_pickaxe");
        give(6, "lapis_lazuli 2");
        open(menu -> {
            menu.put(5, 0, 1);
            menu.put(6, 1, 2);
            expect("pressing with no levels", false, menu.press(0));
        });
        int levels = earnLevels();
        open(menu -> {
            menu.put(0, 0, 1);
            menu.put(1, 1, 2);
            expect("pressing with levels", true, menu.press(0));
            expect("the pickaxe's being enchanted, and the lapis", List.of(true, stack("lapis_lazuli", 1)),
                List.of(menu.get(0).enchanted(), menu.get(1)));
        });
        expect("its levels", levels - 1, (int) body.experience());
    }

    public void anAnvilMendsAndNamesForLevels() {
        set(ahead, "anvil");
        give(0, "iron_pickaxe[damage=100]");
        give(1, "iron_ingot 5");
        Consumer<Menu> fill = menu -> {
            menu.put(0, 0, 1);
            menu.put(1, 1, 5);
            expect("typing a name", true, menu.name("Digger"));
            expect("its cost", List.of(3), menu.numbers());
        };
        open(fill.andThen(menu -> expect("taking it with no levels", 0, menu.take(2, 1))));
        int levels = earnLevels();
        open(fill.andThen(menu -> menu.take(2, 1)));
        expect("the pickaxe, the iron and its levels", List.of("Digger 0", stack("iron_ingot", 3), levels - 3),
            List.of(inventory.get(0).name() + " " + inventory.get(0).damage(), inventory.get(1),
                (int) body.experience()));
    }

    public void aGrindstoneJoinsToolsAndTurnsEnchantmentsIntoExperience() {
        set(ahead, "grindstone");
        give(0, "iron_pickaxe[damage=200,enchantments={levels:{efficiency:3}}]");
        give(1, "iron_pickaxe[damage=150]");
        open(menu -> {
            menu.put(0, 0, 1);
            menu.put(1, 1, 1);
            menu.take(2, 1);
        });
        expect("what it has", List.of(new Stack(id("iron_pickaxe"), 1, 88), Stack.EMPTY), firstTwo());
        expectNear("its experience, of 11 to 21 points", 1.95, 0.52, body.experience());
    }

    public void miningOreEarnsExperience() {
        set(ahead, "diamond_ore");
        hold("iron_pickaxe");
        body.finishDigging(ahead);
        expectNear("its experience, of 3 to 7 points", 5.0 / 7, 2.1 / 7, body.experience());
    }

    /** At least 3, by 15 trades. */
    private int earnLevels() {
        give(10, "stick 30");
        body.menus().ofEntity(summon("villager", feet(2, 0, 0), TRADER), menu -> {
            menu.put(10, 0, 30);
            IntStream.range(0, 15).forEach(trade -> menu.take(2, 1));
        });
        return (int) body.experience();
    }

    private List<Stack> firstTwo() {
        return List.of(inventory.get(0), inventory.get(1));
    }

    private void open(Consumer<Menu> work) {
        expect("the verdict on opening it", Verdict.DONE, body.menus().ofBlock(click(ahead, Face.NORTH), work));
    }
}
