package aimc.game.world;

import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Click;
import aimc.core.port.Stack;
import aimc.game.content.LiveContent;
import java.util.Map;
import java.util.TreeMap;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.core.Holder;
import net.minecraft.core.component.DataComponentPatch;
import net.minecraft.core.component.DataComponents;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.alchemy.PotionContents;
import net.minecraft.world.item.enchantment.EnchantmentHelper;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;

/** Between the core's values and the game's. */
public final class Convert {
    private static final int MAX_NAME = 64;

    private Convert() { }

    public static Pos pos(BlockPos pos) {
        return new Pos(pos.getX(), pos.getY(), pos.getZ());
    }

    static BlockPos pos(Pos pos) {
        return new BlockPos(pos.x(), pos.y(), pos.z());
    }

    public static Vec vec(Vec3 point) {
        return new Vec(point.x, point.y, point.z);
    }

    static Vec3 vec(Vec point) {
        return new Vec3(point.x(), point.y(), point.z());
    }

    static Box box(AABB box) {
        return new Box(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ);
    }

    static AABB box(Box box) {
        return new AABB(box.x0(), box.y0(), box.z0(), box.x1(), box.y1(), box.z1());
    }

    static BlockHitResult hit(Click click) {
        Direction face = Direction.valueOf(click.face().name());
        return new BlockHitResult(vec(click.point()), face, pos(click.block()), false);
    }

    static Stack stack(ItemStack stack) {
        if (stack.isEmpty()) {
            return Stack.EMPTY;
        }
        DataComponentPatch marks = stack.getComponentsPatch().forget(type -> type == DataComponents.DAMAGE);
        return new Stack(LiveContent.id(stack.getItem()), stack.getCount(), stack.getDamageValue(),
            stack.has(DataComponents.CUSTOM_NAME) ? stack.getHoverName().getString(MAX_NAME) : "",
            marks.isEmpty() ? 0 : marks.hashCode() | 1, potion(stack), enchantments(stack));
    }

    private static String potion(ItemStack stack) {
        PotionContents contents = stack.getOrDefault(DataComponents.POTION_CONTENTS, PotionContents.EMPTY);
        return contents.customEffects().isEmpty() ? contents.potion().map(Holder::getRegisteredName).orElse("") : "";
    }

    private static Map<String, Integer> enchantments(ItemStack stack) {
        Map<String, Integer> levels = new TreeMap<>();
        EnchantmentHelper.getEnchantmentsForCrafting(stack).entrySet()
            .forEach(entry -> levels.put(entry.getKey().getRegisteredName(), entry.getIntValue()));
        return levels;
    }
}
