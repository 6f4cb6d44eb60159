package aimc.game.content;

import aimc.core.content.Armour;
import aimc.core.content.Food;
import aimc.core.content.Weapon;
import aimc.core.port.Inventory;
import java.util.List;
import net.minecraft.core.Holder;
import net.minecraft.world.effect.MobEffectCategory;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeModifier;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.food.FoodProperties;
import net.minecraft.world.item.ArmorItem;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;

/** What an item, as it is made, does as a weapon, as armour and as food. Each is null where it is none. */
final class GearFacts {
    /** Their effects are not among their food's. */
    private static final List<Item> UNWHOLESOME =
        List.of(Items.CHORUS_FRUIT, Items.SUSPICIOUS_STEW, Items.OMINOUS_BOTTLE);

    private GearFacts() { }

    static Weapon weapon(ItemStack stack) {
        float damage = added(stack, EquipmentSlot.MAINHAND, Attributes.ATTACK_DAMAGE);
        float speed = added(stack, EquipmentSlot.MAINHAND, Attributes.ATTACK_SPEED);
        return damage == 0 && speed == 0 ? null
            : new Weapon(Weapon.FIST.damage() + damage, Weapon.FIST.perSecond() + speed);
    }

    static Armour armour(ItemStack stack) {
        if (!(stack.getItem() instanceof ArmorItem piece) || piece.getEquipmentSlot() == EquipmentSlot.BODY) {
            return null;
        }
        EquipmentSlot place = piece.getEquipmentSlot();
        return new Armour(Inventory.OFF_HAND + 1 + place.getIndex(), (int) added(stack, place, Attributes.ARMOR),
            added(stack, place, Attributes.ARMOR_TOUGHNESS));
    }

    static Food food(ItemStack stack) {
        FoodProperties food = stack.getFoodProperties(null);
        if (food == null) {
            return null;
        }
        List<MobEffectCategory> effects =
            food.effects().stream().map(each -> each.effect().getEffect().value().getCategory()).toList();
        return new Food(food.nutrition(),
            effects.contains(MobEffectCategory.HARMFUL) || UNWHOLESOME.contains(stack.getItem()),
            effects.contains(MobEffectCategory.BENEFICIAL));
    }

    private static float added(ItemStack stack, EquipmentSlot place, Holder<Attribute> attribute) {
        double sum = stack.getAttributeModifiers().modifiers().stream()
            .filter(entry -> entry.slot().test(place) && entry.attribute().value() == attribute.value()
                && entry.modifier().operation() == AttributeModifier.Operation.ADD_VALUE)
            .mapToDouble(entry -> entry.modifier().amount()).sum();
        // JSON has no infinity.
        return (float) Math.min(sum, Float.MAX_VALUE);
    }
}
