package aimc.sandbox.world;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Game;
import aimc.core.port.Hooks;
import aimc.core.port.Input;
import aimc.core.port.Level;
import aimc.core.port.LootTables;
import aimc.core.port.Player;
import aimc.core.port.Rules;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.blocks.Updates;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.EntityType;
import aimc.sandbox.data.ExactLoot;
import aimc.sandbox.data.GameData;
import aimc.sandbox.entity.Agent;
import aimc.sandbox.entity.Animal;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.entity.FallingBlock;
import aimc.sandbox.entity.ItemEntity;
import aimc.sandbox.entity.Mob;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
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
public final class World implements Game {
    private final GameData data;
    private final LootTables loot;
    private final Vec spawn;
    private final Rules rules;
    private final BiConsumer<UUID, byte[]> toClient;
    private final Overworld level;
    private final Map<UUID, PlayerEntity> online = new LinkedHashMap<>();
    private final Map<UUID, PlayerEntity> known = new HashMap<>();
    private final Set<UUID> operators = new HashSet<>();
    private final List<BiConsumer<String, String>> tellListeners = new ArrayList<>();
    private Consumer<String> log = System.err::println;
    private long tickCount;
    private boolean spawning;
    private String weather = "clear";

    public World(GameData data, Terrain terrain, Rules rules, long seed, BiConsumer<UUID, byte[]> toClient) {
        this.data = data;
        this.rules = rules;
        this.toClient = toClient;
        loot = new ExactLoot(data);
        spawn = terrain.spawn();
        level = new Overworld(data, terrain, seed);
        level.entities().setHunting(rules.mobsHuntAgents());
    }

    public void attach(Hooks hooks) {
        level.attach(hooks);
    }

    /** Runs blocks, then entities, then {@link Hooks#tick}. */
    public void tick() {
        tickCount++;
        level.tick();
        if (spawning) {
            Nightfall.tick(this, level);
        }
    }

    /** Whether monsters appear at night. They do not unless this is called. */
    public void setSpawning(boolean on) {
        spawning = on;
    }

    public long tickCount() {
        return tickCount;
    }

    public Level overworld() {
        return level;
    }

    Overworld level() {
        return level;
    }

    /** The first player stands at the spawn and later ones close by. One who comes back is as they left. */
    public Player addPlayer(String name, boolean operator) {
        PlayerEntity player = knowPlayer(name, () -> known.isEmpty() ? spawn : Arrivals.placeNear(level, spawn));
        UUID id = player.id();
        if (online.containsKey(id)) {
            throw new IllegalArgumentException(name + " is already online");
        }
        online.put(id, player);
        if (operator) {
            operators.add(id);
        }
        player.join();
        level.reportLoading();
        return player;
    }

    /** A player who is new to the world is put at {@code start}, but does not join. */
    PlayerEntity knowPlayer(String name, Supplier<Vec> start) {
        UUID id = UUID.nameUUIDFromBytes(("OfflinePlayer:" + name).getBytes(StandardCharsets.UTF_8));
        PlayerEntity player = known.computeIfAbsent(id, key -> new PlayerEntity(level, id, start.get(), this::told));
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
        level.hooks().playerLeft(id);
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
        level.setDayTime(time);
    }

    /** Whether commands may touch a cell: it is loaded, and inside the border and the build limits. */
    public boolean isLoaded(Pos pos) {
        return level.chunks().isLoaded(pos) && level.bounds().contains(pos.centre());
    }

    public BlockState block(Pos pos) {
        return level.cells().get(pos);
    }

    /** As {@code /setblock}: it joins up with its neighbours and voids a container's items. False for no change. */
    public boolean setBlock(Pos pos, BlockState state) {
        container(pos).ifPresent(Slots::takeAll);
        return level.cells().set(pos, Updates.fitted(level.cells(), pos, state));
    }

    /** As if a player had put it there by hand. */
    public void placeAsPlayer(Pos pos, BlockState state) {
        setBlock(pos, state);
        level.notePlaced(pos);
    }

    /** Breaks a block, dropping its loot and contents. False for air. */
    public boolean destroyBlock(Pos pos) {
        if (Kind.of(block(pos)) == Kind.AIR) {
            return false;
        }
        level.cells().destroy(pos);
        return true;
    }

    /** A block's slots, or empty if it is not a container. Those of an agent or player are {@link Entity#slots}. */
    public Optional<Slots> container(Pos pos) {
        return level.cells().container(pos);
    }

    /** Every entity in a loaded chunk, players and agents included, oldest first. */
    public List<Entity> entities() {
        return level.entities().present().toList();
    }

    /** The entity of a player, an agent or anything else that is loaded. */
    public Optional<Entity> entity(UUID id) {
        return level.entities().present().filter(entity -> entity.id().equals(id)).findFirst();
    }

    /** An agent as the core handles it. */
    public Optional<Body> body(UUID id) {
        return level.body(id);
    }

    /** Adds an entity, of which only some monsters and farm animals act. Items and falling blocks have own methods. */
    public Entity summon(EntityType type, Vec feet) {
        return level.entities().add(Mob.create(level.entities(), type, feet));
    }

    /** Of a type for which {@link Animal#is} holds. It never grows up. */
    public Entity summonBaby(EntityType type, Vec feet) {
        return level.entities().add(new Animal(level.entities(), level.entities().newId(), type, feet, true));
    }

    /** Adds a dropped item at rest. */
    public Entity summonItem(ItemStack stack, Vec at, int pickupDelay) {
        int limit = stack.type(data).stackSize();
        if (stack.isEmpty() || stack.count() > limit) {
            throw new IllegalArgumentException("a dropped " + stack.item() + " needs a count from 1 to " + limit);
        }
        return level.entities().add(new ItemEntity(level.entities(), stack, at, Vec.ZERO, pickupDelay));
    }

    public Entity summonFallingBlock(BlockState state, Vec feet) {
        return level.entities().add(new FallingBlock(level.entities(), state, feet, 0));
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
        level.loadBriefly(feet);
        level.reportLoading();
    }

    /** Turns a player or an agent. Other entities have no heading. */
    public void turn(Entity entity, float yaw, float pitch) {
        if (entity instanceof PlayerEntity player) {
            player.turn(yaw);
        } else if (entity instanceof Agent agent) {
            agent.walker().control(Input.still(yaw, pitch));
        }
    }

    /** Gives any number of an item. What does not fit is dropped at the entity's feet. */
    public void give(Entity entity, ItemStack stack) {
        int fitted = entity.slots().map(slots -> slots.add(stack)).orElse(0);
        if (fitted < stack.count()) {
            level.entities().drop(stack.withCount(stack.count() - fitted), entity.position());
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
    public Optional<Level> level(String id) {
        return level.id().equals(id) ? Optional.of(level) : Optional.empty();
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
    public Map<String, Double> sampleDrops(int state) {
        return data.meanDrops(data.state(state));
    }

    @Override
    public LootTables loot() {
        return loot;
    }

    private void told(String player, String text) {
        tellListeners.forEach(listener -> listener.accept(player, text));
    }
}
