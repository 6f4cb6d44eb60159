package aimc.sandbox.blocks;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.sandbox.data.BlockState;
import java.util.function.Predicate;

/** What each plant grows on. */
final class Soil {
    private Soil() { }

    /** Whether the block under {@code pos} suits the plant. Light is not considered. */
    static boolean suits(Grid grid, Pos pos, BlockState plant) {
        Pos under = pos.beyond(Face.DOWN);
        BlockState ground = grid.get(under);
        String soil = Kind.nameOf(ground);
        boolean dirt = ground.in("minecraft:dirt");
        boolean sand = ground.in("minecraft:sand");
        boolean fertile = dirt || soil.equals("farmland");
        return switch (Kind.nameOf(plant)) {
            case "wheat", "carrots", "potatoes", "beetroots", "torchflower_crop", "melon_stem", "pumpkin_stem",
                "attached_melon_stem", "attached_pumpkin_stem" -> soil.equals("farmland");
            case "pitcher_crop" -> soil.equals("farmland") || soil.equals("pitcher_crop");
            case "dead_bush" -> dirt || sand || soil.endsWith("terracotta") && !soil.contains("glazed");
            case "brown_mushroom", "red_mushroom" -> ground.facts().covers() == StateFacts.ALL_FACES;
            case "crimson_fungus", "warped_fungus", "crimson_roots", "warped_roots", "nether_sprouts" ->
                fertile || soil.endsWith("_nylium") || soil.equals("soul_soil");
            case "nether_wart" -> soil.equals("soul_sand");
            case "wither_rose" -> fertile || soil.matches("netherrack|soul_sand|soul_soil");
            case "lily_pad" -> Fluids.isWater(ground) && Fluids.isSource(ground) || soil.matches("(frosted_)?ice");
            case "azalea", "flowering_azalea" -> fertile || soil.equals("clay");
            case "mangrove_propagule" -> States.flag(plant, "hanging")
                ? grid.get(pos.beyond(Face.UP)).is("minecraft:mangrove_leaves") : fertile || soil.equals("clay");
            case "tall_seagrass" -> States.isSturdy(ground, Face.UP) && Kind.of(ground) != Kind.MAGMA;
            case "small_dripleaf" -> soil.matches("clay|moss_block") || fertile && Fluids.isWater(grid.get(pos));
            case "big_dripleaf" -> fertile || soil.matches("clay|big_dripleaf(_stem)?");
            case "big_dripleaf_stem" -> (fertile || soil.matches("clay|big_dripleaf_stem"))
                && Kind.nameOf(grid.get(pos.beyond(Face.UP))).startsWith("big_dripleaf");
            case "bamboo", "bamboo_sapling" ->
                dirt || sand || soil.endsWith("gravel") || Kind.of(ground) == Kind.BAMBOO;
            case "sugar_cane" -> soil.equals("sugar_cane")
                || (dirt || sand) && anySide(grid, under, Fluids::isWater);
            case "cactus" -> (sand || soil.equals("cactus")) && Kind.of(grid.get(pos.beyond(Face.UP))) != Kind.LIQUID
                && !anySide(grid, pos, next -> States.isSolid(next) || next.facts().fluid() == Fluid.LAVA);
            default -> fertile;
        };
    }

    private static boolean anySide(Grid grid, Pos pos, Predicate<BlockState> test) {
        return Faces.SIDES.stream().anyMatch(side -> test.test(grid.get(pos.beyond(side))));
    }
}
