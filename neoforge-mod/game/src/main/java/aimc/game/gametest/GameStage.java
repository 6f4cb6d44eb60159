package aimc.game.gametest;

import aimc.contract.Stage;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Game;
import aimc.core.port.Hooks;
import aimc.game.world.Convert;
import aimc.game.world.LiveGame;
import com.mojang.authlib.GameProfile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.minecraft.commands.CommandSource;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ClientInformation;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.CommonListenerCookie;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MobSpawnType;
import net.minecraft.world.level.GameType;
import net.neoforged.fml.loading.FMLPaths;
import net.neoforged.neoforge.event.EventHooks;

/** A game test's room, for one case of the contract. */
final class GameStage implements Stage {
    /** What a command told the console. */
    private static final class Feedback implements CommandSource {
        private final List<String> lines = new ArrayList<>();
        private boolean succeeded;

        @Override
        public void sendSystemMessage(Component message) {
            lines.add(message.getString());
        }

        @Override
        public boolean acceptsSuccess() {
            return false;
        }

        @Override
        public boolean acceptsFailure() {
            return true;
        }

        @Override
        public boolean shouldInformAdmins() {
            return false;
        }
    }

    private final GameTestHelper helper;
    private final MinecraftServer server;
    private final Map<UUID, RecordingConnection> connections = new HashMap<>();

    GameStage(GameTestHelper helper) {
        this.helper = helper;
        server = helper.getLevel().getServer();
    }

    @Override
    public String name() {
        return "the game";
    }

    @Override
    public Game game() {
        return LiveGame.current();
    }

    @Override
    public Pos origin() {
        return Convert.pos(helper.absolutePos(Room.MIDDLE));
    }

    @Override
    public Runnable listen(Hooks listener) {
        return LiveGame.current().divertHooks(listener);
    }

    @Override
    public void command(String line) {
        Feedback feedback = new Feedback();
        server.getCommands().performPrefixedCommand(server.createCommandSourceStack().withSource(feedback)
            .withCallback((succeeded, result) -> feedback.succeeded = succeeded), line);
        if (!feedback.succeeded) {
            throw new IllegalArgumentException("/" + line + " failed: " + String.join(" ", feedback.lines));
        }
    }

    @Override
    public UUID join(String name) {
        GameProfile profile = new GameProfile(UUID.randomUUID(), name);
        ServerPlayer player = new ServerPlayer(server, helper.getLevel(), profile, ClientInformation.createDefault());
        RecordingConnection connection = new RecordingConnection();
        server.getPlayerList().placeNewPlayer(connection, player, CommonListenerCookie.createInitial(profile, false));
        player.setGameMode(GameType.SURVIVAL);
        connections.put(player.getUUID(), connection);
        return player.getUUID();
    }

    @Override
    public void leave(UUID player) {
        server.getPlayerList().remove(server.getPlayerList().getPlayer(player));
    }

    @Override
    public void placeInPerson(UUID player, String block, Pos pos) {
        Room.placeInPerson(server.getPlayerList().getPlayer(player),
            BuiltInRegistries.ITEM.get(ResourceLocation.parse(block)), new BlockPos(pos.x(), pos.y(), pos.z()));
    }

    @Override
    public void spawnNaturally(String type, Vec feet) {
        Mob mob = (Mob) BuiltInRegistries.ENTITY_TYPE.get(ResourceLocation.parse(type)).create(helper.getLevel());
        mob.moveTo(feet.x(), feet.y(), feet.z());
        if (EventHooks.checkSpawnPosition(mob, helper.getLevel(), MobSpawnType.NATURAL)) {
            helper.getLevel().addFreshEntity(mob);
        }
    }

    @Override
    public void randomTick(Pos cell) {
        BlockPos pos = new BlockPos(cell.x(), cell.y(), cell.z());
        helper.getLevel().getBlockState(pos).randomTick(helper.getLevel(), pos, helper.getLevel().getRandom());
    }

    @Override
    public void sendToServer(UUID player, byte[] frame) {
        LiveGame.current().receive(player, frame);
    }

    @Override
    public List<byte[]> framesSentTo(UUID player) {
        return connections.get(player).frames;
    }

    @Override
    public List<String> chatShownTo(UUID player) {
        return connections.get(player).chat;
    }

    @Override
    public List<String> serverLog() {
        try {
            // Any bytes are valid in this encoding, whichever the log has.
            return Files.readAllLines(FMLPaths.GAMEDIR.get().resolve("logs/latest.log"), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
