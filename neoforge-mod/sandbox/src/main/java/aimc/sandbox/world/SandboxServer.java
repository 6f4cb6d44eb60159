package aimc.sandbox.world;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Game;
import aimc.core.port.Hooks;
import aimc.core.port.Input;
import aimc.core.port.LootTables;
import aimc.core.port.Player;
import aimc.core.rules.Rules;
import aimc.sandbox.blocks.Grid;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.blocks.Timers;
import aimc.sandbox.blocks.Updates;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.EntityType;
import aimc.sandbox.data.GameData;
import aimc.sandbox.data.RolledLoot;
import aimc.sandbox.entity.Agent;
import aimc.sandbox.entity.Difficulty;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.entity.FallingBlock;
import aimc.sandbox.entity.ItemEntity;
import aimc.sandbox.entity.Mob;
import aimc.sandbox.entity.Monster;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import aimc.sandbox.spawning.Escort;
import aimc.sandbox.spawning.MonsterSpawner;
import aimc.sandbox.terrain.Terrain;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A headless Minecraft server: the game port, and the operations that chat commands need. Not thread-safe. */
public final class SandboxServer implements Game {
    private final GameData data;
    private final LootTables loot;
    private final Terrain terrain;
    private final Vec spawn;
    private final Rules rules;
    private final BiConsumer<UUID, byte[]> toClient;
    private final Dimension dimension;
    private final Map<UUID, PlayerEntity> online = new LinkedHashMap<>();
    private final Map<UUID, PlayerEntity> known = new HashMap<>();
    private final Set<UUID> operators = new HashSet<>();
    private final List<BiConsumer<String, String>> tellListeners = new ArrayList<>();
    private Consumer<String> log = System.err::println;
    private BiConsumer<String, Throwable> failures = (line, cause) -> {
        throw new AssertionError(line, cause);
    };
    private long tickCount;
    /** These two are null until they are switched on, so that they cost nothing. */
    private MonsterSpawner spawner;
    private Fires fires;
    private boolean fireTick;
    private boolean escort;
    private String weather = "clear";

    public SandboxServer(GameData data, Terrain terrain, Rules rules, long seed, BiConsumer<UUID, byte[]> toClient) {
        this.data = data;
        this.rules = rules;
        this.toClient = toClient;
        loot = new RolledLoot(data, seed);
        this.terrain = terrain;
        spawn = terrain.spawn();
        dimension = new Dimension("minecraft:overworld", terrain.bounds(), terrain, data, seed);
        dimension.entities().setHunting(rules.mobsHuntAgents());
    }

    public void attach(Hooks hooks) {
        dimension.attach(hooks);
    }

    /** Runs blocks, then entities, then {@link Hooks#tick}. */
    public void tick() {
        tickCount++;
        dimension.tick();
        if (escort) {
            dimension.bodies().filter(body -> online.containsKey(body.owner())).forEach(body ->
                Escort.keepUp(this, dimension.cells(), online.get(body.owner()), body.entity().position()));
        }
        if (spawner != null) {
            spawner.tick();
        }
        if (fireTick) {
            fires.tick();
        }
    }

    @Override
    public boolean spawnsMonsters() {
        return spawner != null && dimension.entities().difficulty() != Difficulty.PEACEFUL;
    }

    /** Whether monsters spawn, in the dark and from spawners. They do not unless this is called. */
    public void setSpawning(boolean on) {
        spawner = on ? new MonsterSpawner(this, dimension, terrain) : null;
    }

    /** The game rule {@code doFireTick}, which is off unless this is called. */
    public void setFireTick(boolean on) {
        fireTick = on;
        if (on && fires == null) {
            fires = new Fires(dimension);
        }
    }

    /** Whether each player keeps near their agent. */
    public void setEscort(boolean on) {
        escort = on;
    }

    public void setDifficulty(Difficulty difficulty) {
        dimension.entities().setDifficulty(difficulty);
    }

    public long tickCount() {
        return tickCount;
    }

    public DimensionAccess overworld() {
        return dimension;
    }

    Dimension dimension() {
        return dimension;
    }

    /** The first player stands at the spawn and later ones close by. One who comes back is as they left. */
    public Player addPlayer(String name, boolean operator) {
        PlayerEntity player = knowPlayer(name, () -> known.isEmpty() ? spawn : SpawnFinder.placeNear(dimension, spawn));
        UUID id = player.id();
        if (online.containsKey(id)) {
            throw new IllegalArgumentException(name + " is already online");
        }
        online.put(id, player);
        if (operator) {
            operators.add(id);
        }
        player.join();
        dimension.reportLoading();
        return player;
    }

    /** A player who is new to the world is put at {@code start}, but does not join. */
    PlayerEntity knowPlayer(String name, Supplier<Vec> start) {
        UUID id = UUID.nameUUIDFromBytes(("OfflinePlayer:" + name).getBytes(StandardCharsets.UTF_8));
        PlayerEntity player =
            known.computeIfAbsent(id, key -> new PlayerEntity(dimension, id, start.get(), this::told));
        player.rename(name);
        return player;
    }

    List<PlayerEntity> knownPlayers() {
        return List.copyOf(known.values());
    }

    public void removePlayer(UUID id) {
        PlayerEntity player = online.remove(id);
        if (player == null) {
            throw new IllegalArgumentException("no player with the id " + id + " is online");
        }
        operators.remove(id);
        player.leave();
        dimension.hooks().playerLeft(id);
    }

    public boolean isOperator(UUID player) {
        return operators.contains(player);
    }

    /** The listener gets the player's name and the text of each line that a player is told. */
    public void onTell(BiConsumer<String, String> listener) {
        tellListeners.add(listener);
    }

    /** Takes the server's log, which otherwise goes to standard error. */
    public void onLog(Consumer<String> listener) {
        log = listener;
    }

    /** Takes the failures that the core contains. Otherwise they are fatal: with no mods, each is a fault of ours. */
    public void onFailure(BiConsumer<String, Throwable> listener) {
        failures = listener;
    }

    public Vec spawn() {
        return spawn;
    }

    /** It changes only by command, and affects nothing. */
    public String weather() {
        return weather;
    }

    public void setWeather(String weather) {
        this.weather = weather;
    }

    public void setDayTime(long time) {
        dimension.setDayTime(time);
    }

    /** Whether commands may touch a cell: it is loaded, and inside the border and the build limits. */
    public boolean isLoaded(Pos pos) {
        return dimension.chunks().isLoaded(pos) && dimension.bounds().contains(pos.centre());
    }

    public BlockState block(Pos pos) {
        return dimension.cells().get(pos);
    }

    /** As {@code /setblock}: it joins up with its neighbours and voids a container's items. False for no change. */
    public boolean setBlock(Pos pos, BlockState state) {
        container(pos).ifPresent(Slots::takeAll);
        dimension.notePlaced(pos, false);
        return dimension.cells().set(pos, Updates.fitted(dimension.cells(), pos, state));
    }

    /** As if a player had put it there by hand. */
    public void placeAsPlayer(UUID player, Pos pos, BlockState state) {
        setBlock(pos, state);
        container(pos).ifPresent(slots -> slots.setPlacer(player));
        dimension.notePlaced(pos, true);
    }

    /** Breaks a block, dropping its loot and contents. False for air. */
    public boolean destroyBlock(Pos pos) {
        if (Kind.of(block(pos)) == Kind.AIR) {
            return false;
        }
        dimension.cells().destroy(pos);
        return true;
    }

    /** A block's slots, or empty if it is not a container. Those of an agent or player are {@link Entity#slots}. */
    public Optional<Slots> container(Pos pos) {
        return dimension.cells().container(pos);
    }

    /** Every entity in a loaded chunk, players and agents included, oldest first. */
    public List<Entity> entities() {
        return dimension.entities().present().toList();
    }

    /** The entity of a player, an agent or anything else that is loaded. */
    public Optional<Entity> entity(UUID id) {
        return dimension.entities().present().filter(entity -> entity.id().equals(id)).findFirst();
    }

    /** An agent as the core handles it. */
    public Optional<Body> body(UUID id) {
        return dimension.body(id);
    }

    /** Adds an entity, of which only some monsters and farm animals act. Items and falling blocks have own methods. */
    public Entity summon(EntityType type, Vec feet) {
        return dimension.entities().add(Mob.create(dimension.entities(), type, feet, false));
    }

    /** Adds a monster that has spawned by itself. False if the core refuses it. */
    public boolean spawnNaturally(EntityType type, Vec feet, boolean baby) {
        boolean refused = dimension.hooks().refusesSpawn(dimension, feet);
        if (!refused) {
            summonWild(type, feet, baby);
        }
        return !refused;
    }

    /** As a spawner does, without asking the core. Only zombies and their kin come as babies. */
    public void summonWild(EntityType type, Vec feet, boolean baby) {
        if (dimension.entities().add(Mob.create(dimension.entities(), type, feet, baby)) instanceof Monster monster) {
            monster.makeWild();
        }
    }

    /** Gives a crop or farmland a random tick, out of its turn. */
    public void randomTick(Pos pos) {
        Timers.run(dimension.cells(), pos, Grid.Timer.GROWTH);
    }

    /** A young farm animal, or a baby zombie of any kind. It never grows up. */
    public Entity summonBaby(EntityType type, Vec feet) {
        return dimension.entities().add(Mob.create(dimension.entities(), type, feet, true));
    }

    /** Adds a dropped item at rest. */
    public Entity summonItem(ItemStack stack, Vec at, int pickupDelay) {
        int limit = stack.type(data).stackSize();
        if (stack.isEmpty() || stack.count() > limit) {
            throw new IllegalArgumentException("a dropped " + stack.item() + " needs a count from 1 to " + limit);
        }
        return dimension.entities().add(new ItemEntity(dimension.entities(), stack, at, Vec.ZERO, pickupDelay));
    }

    public Entity summonFallingBlock(BlockState state, Vec feet) {
        return dimension.entities().add(new FallingBlock(dimension.entities(), state, feet, 0));
    }

    /** Agents and players drop their items, and a player comes back at the spawn. */
    public void kill(Entity entity) {
        entity.kill();
        if (entity instanceof PlayerEntity) {
            teleport(entity, spawn);
        }
    }

    public void teleport(Entity entity, Vec feet) {
        entity.moveTo(feet);
        dimension.loadBriefly(feet);
        dimension.reportLoading();
    }

    /** Turns a player or an agent. Other entities have no heading. */
    public void turn(Entity entity, float yaw, float pitch) {
        if (entity instanceof PlayerEntity player) {
            player.turn(yaw, pitch);
        } else if (entity instanceof Agent agent) {
            agent.walker().control(Input.still(yaw, pitch));
        }
    }

    /** Gives any number of an item. What does not fit is dropped at the entity's feet. */
    public void give(Entity entity, ItemStack stack) {
        int fitted = entity.slots().map(slots -> slots.add(stack)).orElse(0);
        if (fitted < stack.count()) {
            dimension.entities().drop(stack.withCount(stack.count() - fitted), entity.position());
        }
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public GameData content() {
        return data;
    }

    @Override
    public List<Player> players() {
        return List.copyOf(online.values());
    }

    @Override
    public Optional<Player> player(UUID id) {
        return Optional.ofNullable(online.get(id));
    }

    @Override
    public Optional<DimensionAccess> dimension(String id) {
        return dimension.id().equals(id) ? Optional.of(dimension) : Optional.empty();
    }

    @Override
    public void send(UUID player, byte[] frame) {
        if (online.containsKey(player)) {
            toClient.accept(player, frame);
        }
    }

    @Override
    public void log(String line) {
        log.accept(line);
    }

    @Override
    public void logFailure(String line, Throwable cause) {
        failures.accept(line, cause);
    }

    @Override
    public LootTables loot() {
        return loot;
    }

    private void told(String player, String text) {
        tellListeners.forEach(listener -> listener.accept(player, text));
    }
}
