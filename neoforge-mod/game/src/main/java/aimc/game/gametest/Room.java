package aimc.game.gametest;

import aimc.core.port.DimensionAccess;
import aimc.core.wire.Frames;
import aimc.core.wire.Json;
import aimc.game.entity.AgentEntity;
import aimc.game.entity.ModEntities;
import aimc.game.world.Convert;
import aimc.game.world.LiveGame;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestInfo;
import net.minecraft.gametest.framework.GameTestListener;
import net.minecraft.gametest.framework.GameTestRunner;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.context.UseOnContext;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;

/**
 * A player and their agent in the structure {@code aimc:room}, driven as in play: by commands, clicks and a host's
 * frames. Places are relative to the test, whose floor is at y=1.
 */
final class Room implements GameTestListener {
    static final String TEMPLATE = "room";
    static final BlockPos MIDDLE = new BlockPos(4, 2, 4);
    /** In reach, and clear of the agent. */
    static final BlockPos AHEAD = new BlockPos(4, 2, 6);

    private final GameTestHelper helper;
    private final List<ServerPlayer> players = new ArrayList<>();
    private final ServerPlayer owner;
    private int batches;

    Room(GameTestHelper helper) {
        this.helper = helper;
        helper.testInfo.addListener(this);
        owner = join();
        command(owner, "agent spawn Bob");
        Vec3 middle = helper.absoluteVec(Vec3.atBottomCenterOf(MIDDLE));
        agent().teleportTo(middle.x, middle.y, middle.z);
    }

    /** The game's only way to put a player with no client on the list. */
    @SuppressWarnings("deprecation")
    ServerPlayer join() {
        ServerPlayer player = helper.makeMockServerPlayerInLevel();
        players.add(player);
        player.moveTo(helper.absoluteVec(new Vec3(1.5, 2, 1.5)));
        return player;
    }

    void leave(ServerPlayer player) {
        players.remove(player);
        helper.getLevel().getServer().getPlayerList().remove(player);
    }

    ServerPlayer owner() {
        return owner;
    }

    AgentEntity agent() {
        List<AgentEntity> agents = helper.getEntities(ModEntities.AGENT.get());
        helper.assertValueEqual(agents.size(), 1, "the number of agents");
        return agents.getFirst();
    }

    void command(ServerPlayer player, String line) {
        helper.getLevel().getServer().getCommands().performPrefixedCommand(player.createCommandSourceStack(), line);
    }

    /** Sends one step as the owner's host would. */
    void step(String op, Object... fields) {
        JsonObject step = Json.with(Json.object(fields), "op", op);
        send(owner, Json.message("batch", "id", ++batches, "steps", List.of(step)));
    }

    private static void send(ServerPlayer player, JsonObject message) {
        LiveGame.current().receive(player.getUUID(), Frames.encode("[" + message + "]"));
    }

    List<Integer> cell(BlockPos relative) {
        BlockPos pos = helper.absolutePos(relative);
        return List.of(pos.getX(), pos.getY(), pos.getZ());
    }

    int state(BlockPos relative) {
        return Block.getId(helper.getBlockState(relative));
    }

    void give(int slot, Item item, int count) {
        helper.assertTrue(agent().getSlot(slot).set(new ItemStack(item, count)), "slot " + slot + " refused " + item);
    }

    static void placeInPerson(ServerPlayer player, Item item, BlockPos pos) {
        player.setItemInHand(InteractionHand.MAIN_HAND, new ItemStack(item));
        player.getMainHandItem().useOn(new UseOnContext(player, InteractionHand.MAIN_HAND,
            new BlockHitResult(Vec3.atCenterOf(pos.below()), Direction.UP, pos.below(), false)));
    }

    void assertPlacedIsAt(Block block, BlockPos here, BlockPos notHere) {
        helper.assertBlockPresent(block, here);
        DimensionAccess dimension = LiveGame.current().player(owner.getUUID()).orElseThrow().dimension();
        helper.assertValueEqual(Stream.of(here, notHere)
            .filter(pos -> dimension.wasPlaced(Convert.pos(helper.absolutePos(pos)))).toList(), List.of(here),
            "the cells that count as a player's");
    }

    void assertCarries(Item item, int count) {
        helper.assertValueEqual(agent().items().countItem(item), count, "the agent's " + item);
    }

    void assertDropped(Item item, int count) {
        int found = helper.getEntities(EntityType.ITEM).stream().map(ItemEntity::getItem)
            .filter(stack -> stack.is(item)).mapToInt(ItemStack::getCount).sum();
        helper.assertValueEqual(found, count, "the dropped " + item);
    }

    void succeedAfter(GameTestSequence sequence) {
        sequence.thenExecute(this::clear).thenSucceed();
    }

    void succeedWhen(Runnable check) {
        succeedAfter(helper.startSequence().thenWaitUntil(check));
    }

    void succeed() {
        clear();
        helper.succeed();
    }

    private void clear() {
        for (ServerPlayer player : List.copyOf(players)) {
            send(player, Json.message("despawn", "drop", true));
            leave(player);
        }
    }

    @Override
    public void testFailed(GameTestInfo test, GameTestRunner runner) {
        clear();
    }

    @Override
    public void testPassed(GameTestInfo test, GameTestRunner runner) {
        // It was cleared before the game could discard the agent.
    }

    @Override
    public void testStructureLoaded(GameTestInfo test) {
        // This comes before there is a room.
    }

    @Override
    public void testAddedForRerun(GameTestInfo test, GameTestInfo rerun, GameTestRunner runner) {
        // The rerun sets a room of its own.
    }
}
