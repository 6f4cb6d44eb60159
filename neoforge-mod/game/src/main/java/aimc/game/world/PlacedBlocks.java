package aimc.game.world;

import aimc.game.common.Aimc;
import com.mojang.serialization.Codec;
import com.mojang.serialization.codecs.RecordCodecBuilder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.chunk.ChunkAccess;
import net.neoforged.neoforge.attachment.AttachmentType;
import net.neoforged.neoforge.common.util.BlockSnapshot;
import net.neoforged.neoforge.common.util.FakePlayer;
import net.neoforged.neoforge.event.level.BlockEvent;
import net.neoforged.neoforge.registries.DeferredRegister;
import net.neoforged.neoforge.registries.NeoForgeRegistries;

/** The cells of a chunk in which players or agents have built with solid blocks. It is saved with the chunk. */
public record PlacedBlocks(int version, Set<Long> cells) {
    public static final DeferredRegister<AttachmentType<?>> TYPES =
        DeferredRegister.create(NeoForgeRegistries.Keys.ATTACHMENT_TYPES, Aimc.ID);

    private static final int VERSION = 1;
    private static final Codec<PlacedBlocks> CODEC = RecordCodecBuilder.create(fields -> fields.group(
        Codec.INT.fieldOf("version").forGetter(PlacedBlocks::version),
        Codec.LONG.listOf().fieldOf("cells").forGetter(placed -> List.copyOf(placed.cells()))
    ).apply(fields, (version, cells) -> new PlacedBlocks(version, new HashSet<>(cells))));
    private static final Supplier<AttachmentType<PlacedBlocks>> TYPE = TYPES.register("placed_blocks",
        () -> AttachmentType.builder(() -> new PlacedBlocks(VERSION, new HashSet<>()))
            .serialize(CODEC, placed -> !placed.cells().isEmpty()).build());

    /**
     * A sapling is left out, so that the tree that it becomes can be felled. The game also reports a tree grown with
     * bone meal as placed, but unlike a door or a bed that is of several kinds of block.
     */
    public static void placed(BlockEvent.EntityPlaceEvent event) {
        if (!(event.getEntity() instanceof ServerPlayer player) || player instanceof FakePlayer
            || !(event.getLevel() instanceof ServerLevel level)) {
            return;
        }
        List<BlockPos> cells = event instanceof BlockEvent.EntityMultiPlaceEvent several
            ? several.getReplacedBlockSnapshots().stream().map(BlockSnapshot::getPos).toList()
            : List.of(event.getPos());
        if (cells.stream().allMatch(pos -> level.getBlockState(pos).is(event.getPlacedBlock().getBlock()))) {
            for (BlockPos pos : cells) {
                note(level.getChunk(pos), pos, !level.getBlockState(pos).getCollisionShape(level, pos).isEmpty());
            }
        }
    }

    public static void broken(BlockEvent.BreakEvent event) {
        note(event.getLevel().getChunk(event.getPos()), event.getPos(), false);
    }

    /** {@code origins} has, for each cell that a block has moved into, the one that it came from. */
    static void move(ServerLevel level, Map<BlockPos, BlockPos> origins) {
        Map<BlockPos, Boolean> after = new HashMap<>();
        origins.values().forEach(from -> after.put(from, false));
        origins.forEach((to, from) -> after.put(to, holds(level.getChunk(from), from)));
        after.forEach((pos, placed) -> note(level.getChunk(pos), pos, placed));
    }

    static void note(ChunkAccess chunk, BlockPos pos, boolean placed) {
        if (placed == holds(chunk, pos)) {
            return;
        }
        if (placed) {
            chunk.getData(TYPE).cells().add(pos.asLong());
        } else {
            chunk.getData(TYPE).cells().remove(pos.asLong());
        }
        chunk.setUnsaved(true);
    }

    static List<BlockPos> inSection(ChunkAccess chunk, int sectionY) {
        return !chunk.hasData(TYPE) ? List.of() : chunk.getData(TYPE).cells().stream()
            .filter(cell -> BlockPos.getY(cell) >> 4 == sectionY).map(BlockPos::of).toList();
    }

    static boolean holds(ChunkAccess chunk, BlockPos pos) {
        return chunk.hasData(TYPE) && chunk.getData(TYPE).cells().contains(pos.asLong());
    }
}
