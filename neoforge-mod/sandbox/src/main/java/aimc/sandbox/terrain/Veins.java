package aimc.sandbox.terrain;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.sandbox.data.GameData;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Ores and pockets of other rock. Attempts and heights of ores are those of 1.21; sizes are fitted to real chunks. */
final class Veins {
    private enum Spread { EVEN, PEAKED }

    /**
     * @param attempts the mean number in a chunk; those that land outside rock come to nothing
     * @param blocks the mean size
     * @param shyness the chance that a block next to air is left out
     */
    private record Kind(
        String block, double attempts, Spread spread, int low, int high, double blocks, double shyness
    ) { }

    private record Vein(Kind kind, char inStone, char inDeepslate) { }

    private static final List<Kind> KINDS = List.of(
        new Kind("coal_ore", 30, Spread.EVEN, 136, 319, 20, 0),
        new Kind("coal_ore", 20, Spread.PEAKED, 0, 192, 20, 0.5),
        new Kind("iron_ore", 90, Spread.PEAKED, 80, 384, 6, 0),
        new Kind("iron_ore", 10, Spread.PEAKED, -24, 56, 6, 0),
        new Kind("iron_ore", 10, Spread.EVEN, -64, 72, 2.5, 0),
        new Kind("copper_ore", 16, Spread.PEAKED, -16, 112, 7.5, 0),
        new Kind("gold_ore", 4, Spread.PEAKED, -64, 32, 6, 0.5),
        new Kind("gold_ore", 0.5, Spread.EVEN, -64, -48, 6, 0.5),
        new Kind("redstone_ore", 4, Spread.EVEN, -64, 15, 5.2, 0),
        new Kind("redstone_ore", 8, Spread.PEAKED, -96, -32, 5.2, 0),
        new Kind("lapis_ore", 2, Spread.PEAKED, -32, 32, 4.5, 0),
        new Kind("lapis_ore", 4, Spread.EVEN, -64, 64, 4.5, 1),
        new Kind("diamond_ore", 7, Spread.PEAKED, -144, 16, 2.5, 0.5),
        new Kind("diamond_ore", 2, Spread.EVEN, -64, -4, 5.2, 0.5),
        new Kind("diamond_ore", 1 / 9.0, Spread.PEAKED, -144, 16, 10, 0.7),
        new Kind("diamond_ore", 4, Spread.PEAKED, -144, 16, 5.2, 1),
        new Kind("granite", 2, Spread.EVEN, 0, 60, 120, 0),
        new Kind("diorite", 2, Spread.EVEN, 0, 60, 120, 0),
        new Kind("andesite", 2, Spread.EVEN, 0, 60, 120, 0),
        new Kind("tuff", 2, Spread.EVEN, -64, 0, 120, 0),
        new Kind("dirt", 7, Spread.EVEN, 0, 160, 60, 0),
        new Kind("gravel", 14, Spread.EVEN, -64, 319, 60, 0));
    private static final Kind EMERALDS = new Kind("emerald_ore", 100, Spread.PEAKED, -16, 480, 1, 0);

    private final Noise noise;
    private final List<Vein> veins;
    private final Vein emeralds;
    private final char stone;
    private final char deepslate;

    Veins(Noise world, GameData data) {
        noise = world.fork("veins");
        veins = KINDS.stream().map(kind -> resolve(kind, data)).toList();
        emeralds = resolve(EMERALDS, data);
        stone = (char) data.parseState("stone").id();
        deepslate = (char) data.parseState("deepslate").id();
    }

    private static Vein resolve(Kind kind, GameData data) {
        String deep = kind.block.endsWith("_ore") ? "deepslate_" + kind.block : kind.block;
        return new Vein(kind, (char) data.parseState(kind.block).id(), (char) data.parseState(deep).id());
    }

    /** Emeralds are found only under mountains. */
    void scatter(ChunkDraft chunk, boolean mountain) {
        SplittableRandom random = new SplittableRandom(noise.hash(chunk.west, 0, chunk.north));
        veins.forEach(vein -> attempt(vein, chunk, random));
        if (mountain) {
            attempt(emeralds, chunk, random);
        }
    }

    private void attempt(Vein vein, ChunkDraft chunk, SplittableRandom random) {
        Kind kind = vein.kind;
        for (int left = (int) (kind.attempts + random.nextDouble()); left > 0; left--) {
            double share = kind.spread == Spread.EVEN
                ? random.nextDouble() : (random.nextDouble() + random.nextDouble()) / 2;
            int y = kind.low + (int) (share * (kind.high - kind.low + 1));
            grow(vein, new Pos(random.nextInt(16), y, random.nextInt(16)), chunk, random);
        }
    }

    /** Adds neighbours of random cells until the vein has its size. It stays inside the chunk. */
    private void grow(Vein vein, Pos start, ChunkDraft chunk, SplittableRandom random) {
        if (!claim(vein, start, chunk, random)) {
            return;
        }
        long size = Math.round(vein.kind.blocks * (0.5 + random.nextDouble()));
        List<Pos> cells = new ArrayList<>(List.of(start));
        for (long tries = size * 6; tries > 0 && cells.size() < size; tries--) {
            Pos next = cells.get(random.nextInt(cells.size())).beyond(Face.ALL.get(random.nextInt(6)));
            if (claim(vein, next, chunk, random)) {
                cells.add(next);
            }
        }
    }

    private boolean claim(Vein vein, Pos cell, ChunkDraft chunk, SplittableRandom random) {
        if (!ChunkDraft.holds(cell.x(), cell.y(), cell.z())) {
            return false;
        }
        char rock = chunk.get(cell.x(), cell.y(), cell.z());
        if (rock != stone && rock != deepslate || random.nextDouble() < vein.kind.shyness && touchesAir(cell, chunk)) {
            return false;
        }
        chunk.set(cell.x(), cell.y(), cell.z(), rock == stone ? vein.inStone : vein.inDeepslate);
        return true;
    }

    private static boolean touchesAir(Pos cell, ChunkDraft chunk) {
        return Face.ALL.stream().map(cell::beyond).filter(next -> ChunkDraft.holds(next.x(), next.y(), next.z()))
            .anyMatch(next -> chunk.get(next.x(), next.y(), next.z()) == ChunkDraft.AIR);
    }
}
