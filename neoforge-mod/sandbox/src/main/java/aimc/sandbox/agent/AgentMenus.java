package aimc.sandbox.agent;

import aimc.core.geometry.Pos;
import aimc.core.port.Click;
import aimc.core.port.Container;
import aimc.core.port.Menu;
import aimc.core.port.Menus;
import aimc.core.port.Verdict;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.entity.Agent;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.entity.Villager;
import aimc.sandbox.machines.OpenContainer;
import aimc.sandbox.menus.Anvil;
import aimc.sandbox.menus.Bench;
import aimc.sandbox.menus.EnchantingTable;
import aimc.sandbox.menus.Grindstone;
import aimc.sandbox.menus.SmithingTable;
import aimc.sandbox.menus.Stall;
import aimc.sandbox.menus.Stonecutter;
import aimc.sandbox.menus.StoreMenu;
import aimc.sandbox.menus.User;
import aimc.sandbox.world.Cells;
import aimc.sandbox.world.Dimension;
import java.util.UUID;
import java.util.function.Consumer;

/** Finds the menu of a block or an entity. What each one does is in the package {@code menus}. */
record AgentMenus(Dimension dimension, Agent agent) implements Menus {
    @Override
    public Verdict ofBlock(Click click, Consumer<Menu> work) {
        Pos pos = click.block();
        if (!dimension.mayTouch(pos)) {
            return Verdict.PROTECTED;
        }
        Cells cells = dimension.cells();
        Container.Opened opened = OpenContainer.open(cells, pos, agent.slots().orElseThrow());
        if (opened.container() instanceof OpenContainer container && StoreMenu.opensFor(cells.get(pos))) {
            work.accept(new StoreMenu(container, cells.machine(pos)));
            return Verdict.DONE;
        }
        User user = new User(agent, dimension.entities());
        Bench bench = switch (Kind.nameOf(cells.get(pos))) {
            case "stonecutter" -> new Stonecutter(user);
            case "smithing_table" -> new SmithingTable(user);
            case "grindstone" -> new Grindstone(user);
            case "anvil", "chipped_anvil", "damaged_anvil" -> new Anvil(user, pos);
            case "enchanting_table" -> new EnchantingTable(user, pos);
            default -> null;
        };
        return opened.verdict() == Verdict.LID_BLOCKED ? Verdict.LID_BLOCKED : use(bench, work);
    }

    @Override
    public Verdict ofEntity(UUID entity, Consumer<Menu> work) {
        Entity target = dimension.entities().present().filter(each -> each.id().equals(entity)).findFirst()
            .orElse(null);
        if (!(target instanceof Villager villager)) {
            return Verdict.NO_EFFECT;
        }
        return !dimension.mayTouch(villager.position().cell()) ? Verdict.PROTECTED : use(
            villager.offers().isEmpty() ? null : new Stall(new User(agent, dimension.entities()), villager), work);
    }

    private static Verdict use(Bench bench, Consumer<Menu> work) {
        if (bench == null) {
            return Verdict.NO_EFFECT;
        }
        try {
            work.accept(bench);
        } finally {
            bench.close();
        }
        return Verdict.DONE;
    }
}
