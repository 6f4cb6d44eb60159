import aimc.core.client.ClientLink;
import aimc.core.client.HostGateway;
import aimc.core.content.BlockType;
import aimc.core.content.Catalog;
import aimc.core.content.Content;
import aimc.core.content.ItemType;
import aimc.core.content.Recipe;
import aimc.core.port.client.Client;
import aimc.core.wire.Json;
import aimc.sandbox.data.GameData;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/**
 * A client's gateway with a catalog too large for the sandbox: vanilla's content under many namespaces. Each tag, and
 * each slot that takes several items, takes those of every namespace. There is no server behind it.
 */
public final class Modpack implements Client {
    private static final int STATES = 300_000;
    private static final int RECIPES = 50_000;
    private static final GameData VANILLA = GameData.load();
    private static final BlockType LAST = VANILLA.blocks().get(VANILLA.blocks().size() - 1);
    private static final int VANILLA_STATES = LAST.firstState() + LAST.stateCount();
    private static final int MODS = STATES / VANILLA_STATES + 1;

    public static void main(String[] arguments) throws IOException {
        Content content = content();
        long start = System.nanoTime();
        long cpuStart = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Catalog catalog = Catalog.of(content);
        double cpu = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpuStart) / 1e9;
        double seconds = (System.nanoTime() - start) / 1e9;
        ClientLink link = new ClientLink(new Modpack(), () -> { });
        link.join(UUID.randomUUID(), "Steve", "modpack", catalog);
        try (HostGateway gateway = new HostGateway(link)) {
            System.out.println(Json.object("port", gateway.port(), "token", gateway.token(), "seconds", seconds,
                "cpu", cpu, "characters", catalog.json().length()));
            System.in.readAllBytes();
        }
    }

    private static Content content() {
        List<BlockType> blocks = new ArrayList<>();
        List<ItemType> items = new ArrayList<>();
        for (int mod = 0; mod < MODS; mod++) {
            int first = mod * VANILLA_STATES;
            for (BlockType block : VANILLA.blocks()) {
                blocks.add(new BlockType(in(mod, block.id()), first + block.firstState(), first + block.defaultState(),
                    block.properties()));
            }
            for (ItemType item : VANILLA.items()) {
                items.add(new ItemType(in(mod, item.id()), item.stackSize(), item.durability(), in(mod, item.places()),
                    item.tool(), item.fuelTicks(), item.remainder()).with(item.weapon(), item.armour(), item.food()));
            }
        }
        Map<String, Object> lists = Map.of("blocks", blocks, "items", items, "recipes", recipes(),
            "blockTags", widened(VANILLA.blockTags()), "itemTags", widened(VANILLA.itemTags()));
        return (Content) Proxy.newProxyInstance(Content.class.getClassLoader(), new Class<?>[] {Content.class},
            (proxy, method, state) -> state == null ? lists.get(method.getName())
                : method.invoke(VANILLA, (int) state[0] % VANILLA_STATES));
    }

    private static List<Recipe> recipes() {
        List<Recipe> recipes = new ArrayList<>();
        // Equal slots share one list, as in the adapter.
        Map<List<String>, List<String>> wide = new HashMap<>();
        for (int number = 0; number < RECIPES; number++) {
            Recipe model = VANILLA.recipes().get(number % VANILLA.recipes().size());
            int mod = number / VANILLA.recipes().size() % MODS;
            List<List<String>> slots = model.ingredients().stream()
                .map(slot -> slot.size() == 1 ? List.of(in(mod, slot.get(0)))
                    : wide.computeIfAbsent(slot, Modpack::all)).toList();
            recipes.add(new Recipe(in(mod, model.id()) + "_" + number, model.type(), slots, model.width(),
                in(mod, model.result()), model.count(), model.ticks()));
        }
        return recipes;
    }

    private static Map<String, List<String>> widened(Map<String, List<String>> tags) {
        Map<String, List<String>> wide = new HashMap<>(tags);
        wide.replaceAll((tag, ids) -> all(ids));
        return wide;
    }

    private static List<String> all(List<String> ids) {
        return IntStream.range(0, MODS).boxed().flatMap(mod -> ids.stream().map(id -> in(mod, id))).toList();
    }

    private static String in(int mod, String id) {
        return mod == 0 || id == null ? id : "mod_number_" + mod + id.substring(id.indexOf(':'));
    }

    @Override
    public void send(byte[] frame) { }

    @Override
    public CompletableFuture<ChatResult> chat(String line) {
        return CompletableFuture.completedFuture(new ChatResult(false, "there is no server"));
    }

    @Override
    public boolean openCommands() {
        return false;
    }
}
