package aimc.game.world;

import aimc.game.Aimc;
import com.mojang.serialization.Codec;
import com.mojang.serialization.codecs.RecordCodecBuilder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.chunk.ChunkAccess;
import net.neoforged.neoforge.attachment.AttachmentType;
import net.neoforged.neoforge.common.util.FakePlayer;
import net.neoforged.neoforge.event.level.BlockEvent;
import net.neoforged.neoforge.registries.DeferredRegister;
import net.neoforged.neoforge.registries.NeoForgeRegistries;

/** The cells of a chunk in which players have placed solid blocks. It is saved with the chunk. */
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

    /** A sapling is left out, so that the tree that it becomes can be felled. */
    public static void placed(BlockEvent.EntityPlaceEvent event) {
        if (event.getEntity() instanceof ServerPlayer player && !(player instanceof FakePlayer)
            && !(event instanceof BlockEvent.EntityMultiPlaceEvent) && event.getLevel() instanceof ServerLevel level
            && !event.getPlacedBlock().getCollisionShape(level, event.getPos()).isEmpty()) {
            ChunkAccess chunk = level.getChunk(event.getPos());
            chunk.getData(TYPE).cells().add(event.getPos().asLong());
            chunk.setUnsaved(true);
        }
    }

    public static void broken(BlockEvent.BreakEvent event) {
        ChunkAccess chunk = event.getLevel().getChunk(event.getPos());
        if (holds(chunk, event.getPos())) {
            chunk.getData(TYPE).cells().remove(event.getPos().asLong());
            chunk.setUnsaved(true);
        }
    }

    static boolean holds(ChunkAccess chunk, BlockPos pos) {
        return chunk.hasData(TYPE) && chunk.getData(TYPE).cells().contains(pos.asLong());
    }
}
