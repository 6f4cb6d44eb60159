package aimc.sandbox.contract;

import aimc.contract.Case;
import aimc.contract.Stage;
import aimc.contract.Timeline;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Game;
import aimc.core.port.Hooks;
import aimc.core.port.client.Client;
import aimc.core.rules.Rules;
import aimc.sandbox.commands.ChatCommands;
import aimc.sandbox.data.GameData;
import aimc.sandbox.terrain.Terrain;
import aimc.sandbox.world.SandboxServer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A flat world for one case of the contract. */
final class SandboxStage implements Stage {
    private static final GameData DATA = GameData.load();

    private final Map<UUID, List<byte[]>> frames = new HashMap<>();
    private final Map<String, List<String>> chat = new HashMap<>();
    private final List<String> log = new ArrayList<>();
    private final SandboxServer server = new SandboxServer(DATA, Terrain.open("flat", 0, DATA), Rules.DEFAULTS, 0,
        (player, frame) -> framesSentTo(player).add(frame));
    private final ChatCommands commands = new ChatCommands(server, log::add);
    private Hooks hooks;

    SandboxStage() {
        server.onLog(log::add);
        server.onFailure((line, cause) -> log.addAll(List.of(line, cause.toString())));
        server.onTell((player, line) -> chat.computeIfAbsent(player, name -> new ArrayList<>()).add(line));
        // The game keeps a test's room loaded, whoever leaves.
        server.addPlayer("Watcher", false);
    }

    /** Ticks the world until the case has passed. */
    void run(Case test) {
        Timeline timeline = test.start(this);
        while (!timeline.advance()) {
            server.tick();
        }
    }

    @Override
    public String name() {
        return "the sandbox";
    }

    @Override
    public Game game() {
        return server;
    }

    /** At the corner of a chunk, and with a negative x, where mistakes of rounding show. */
    @Override
    public Pos origin() {
        return new Pos(-17, 64, 29);
    }

    @Override
    public Runnable listen(Hooks listener) {
        hooks = listener;
        server.attach(listener);
        return () -> { };
    }

    @Override
    public void command(String line) {
        Client.ChatResult result = commands.run(null, "/" + line);
        if (!result.ok()) {
            throw new IllegalArgumentException("/" + line + " failed: " + result.output());
        }
    }

    @Override
    public UUID join(String name) {
        return server.addPlayer(name, false).id();
    }

    @Override
    public void leave(UUID player) {
        server.removePlayer(player);
    }

    @Override
    public void placeInPerson(UUID player, String block, Pos pos) {
        server.placeAsPlayer(player, pos, DATA.parseState(block));
    }

    @Override
    public void spawnNaturally(String type, Vec feet) {
        server.spawnNaturally(DATA.entity(type).orElseThrow(), feet, false);
    }

    @Override
    public void randomTick(Pos pos) {
        server.randomTick(pos);
    }

    @Override
    public void sendToServer(UUID player, byte[] frame) {
        hooks.receive(player, frame);
    }

    @Override
    public List<byte[]> framesSentTo(UUID player) {
        return frames.computeIfAbsent(player, id -> new ArrayList<>());
    }

    @Override
    public List<String> chatShownTo(UUID player) {
        return chat.getOrDefault(server.player(player).orElseThrow().name(), List.of());
    }

    @Override
    public List<String> serverLog() {
        return log;
    }
}
