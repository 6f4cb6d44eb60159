package aimc.contract.cases;

import aimc.contract.Scene;
import aimc.core.geometry.Face;
import aimc.core.port.Container;
import aimc.core.port.Stack;
import aimc.core.port.Verdict;
import java.util.List;
import java.util.stream.Stream;

/** Chests, furnaces and other blocks with slots. */
public final class ContainerCases extends Scene {
    public void onlyABlockWithSlotsIsAContainer() {
        set(ahead, "crafting_table");
        set(at(2, 0, 0), "barrel");
        expect("a table's and a barrel's being one", List.of(false, true),
            List.of(dimension.isContainer(ahead), dimension.isContainer(at(2, 0, 0))));
        expect("opening the table", new Container.Opened(Verdict.NO_EFFECT, null), body.open(click(ahead, Face.UP)));
    }

    public void tradesWithAChest() {
        set(ahead, "chest{Items:[{Slot:2b,id:\"minecraft:diamond\",count:10}]}");
        give(0, "dirt 8");
        Container chest = open();
        expect("its size", 27, chest.size());
        expect("the number taken", 4, chest.extract(2, 4));
        expect("the number put on another item", 0, chest.insert(0, 2, 5));
        expect("the number put in an empty slot", 5, chest.insert(0, 3, 5));
        expect("the chest's items", List.of(stack("diamond", 6), stack("dirt", 5)),
            List.of(chest.get(2), chest.get(3)));
        expect("the agent's items", List.of(stack("dirt", 3), stack("diamond", 4)),
            List.of(inventory.get(0), inventory.get(1)));
    }

    public void whatDoesNotFitStaysInTheChest() {
        set(ahead, "chest{Items:[{Slot:0b,id:\"minecraft:dirt\",count:10}]}");
        give(0, "dirt 61");
        fillInventory(1);
        expect("the number taken", 3, open().extract(0, 10));
        expect("what is left", stack("dirt", 7), open().get(0));
    }

    public void aDoubleChestBeginsWithItsRightHalf() {
        set(ahead, "chest[facing=north,type=left]");
        set(at(1, 0, 2), "chest[facing=north,type=right]{Items:[{Slot:0b,id:\"minecraft:coal\",count:1}]}");
        expect("its size", 54, open().size());
        expect("its first slot", stack("coal", 1), open().get(0));
    }

    public void stoneKeepsALidShutButGlassDoesNot() {
        set(ahead, "chest");
        set(at(0, 1, 2), "stone");
        expect("under stone", Verdict.LID_BLOCKED, body.open(click(ahead, Face.NORTH)).verdict());
        set(at(0, 1, 2), "glass");
        expect("under glass", Verdict.DONE, body.open(click(ahead, Face.NORTH)).verdict());
    }

    public void aFurnaceTakesOnlyFuelAsFuelAndSmeltsIn200Ticks() {
        set(ahead, "furnace");
        give(0, "raw_iron 2");
        give(1, "coal");
        expect("ore put in as output, fuel and input", List.of(0, 0, 2),
            Stream.of(2, 1, 0).map(slot -> open().insert(0, slot, 2)).toList());
        expect("coal put in as fuel", 1, open().insert(1, 1, 1));
        after(199, () -> {
            expectBlock(ahead, "furnace[lit=true]");
            expect("the output after 199 ticks", Stack.EMPTY, open().get(2));
        });
        after(1, () -> expect("the output after 200 ticks", stack("iron_ingot", 1), open().get(2)));
    }

    private Container open() {
        Container.Opened opened = body.open(click(ahead, Face.NORTH));
        expect("the verdict on opening it", Verdict.DONE, opened.verdict());
        return opened.container();
    }
}
