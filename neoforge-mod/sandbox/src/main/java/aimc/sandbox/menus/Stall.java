package aimc.sandbox.menus;

import aimc.core.port.Stack;
import aimc.sandbox.entity.Offer;
import aimc.sandbox.entity.Villager;
import aimc.sandbox.items.ItemStack;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A villager's menu. Its buttons are the offers, and without one pressed the first that is paid for counts. */
public final class Stall extends Bench {
    private final Villager villager;
    private int hint;

    public Stall(User user, Villager villager) {
        super(user, "merchant", 2);
        this.villager = villager;
    }

    /** The slot with an offer's first cost, or -1 if the slots do not pay for it. */
    private int firstPayment(Offer offer) {
        return IntStream.of(0, 1).filter(slot -> covers(inputs.get(slot), offer.buy())
            && covers(inputs.get(1 - slot), offer.buyB())).findFirst().orElse(-1);
    }

    private static boolean covers(ItemStack paid, ItemStack cost) {
        return paid.item().equals(cost.item()) && paid.count() >= cost.count();
    }

    private OptionalInt active() {
        List<Offer> offers = villager.offers();
        return (hint > 0 ? IntStream.of(hint) : IntStream.range(0, offers.size()))
            .filter(id -> firstPayment(offers.get(id)) >= 0).limit(1).filter(id -> offers.get(id).left() > 0).findAny();
    }

    @Override
    ItemStack result() {
        return active().isEmpty() ? ItemStack.EMPTY : villager.offers().get(active().getAsInt()).sell();
    }

    @Override
    void pay() {
        int id = active().orElseThrow();
        Offer offer = villager.offers().get(id);
        int first = firstPayment(offer);
        inputs.take(first, offer.buy().count());
        inputs.take(1 - first, offer.buyB().count());
        villager.offers().set(id, new Offer(offer.buy(), offer.buyB(), offer.sell(), offer.left() - 1));
        user.experience().gain(3, 6);
    }

    @Override
    public List<Button> buttons() {
        return IntStream.range(0, villager.offers().size()).mapToObj(id -> {
            Offer offer = villager.offers().get(id);
            List<Stack> costs = Stream.of(offer.buy(), offer.buyB()).filter(cost -> !cost.isEmpty())
                .map(ItemStack::describe).toList();
            return new Button(id, "", costs, offer.sell().describe(), 0, offer.left());
        }).toList();
    }

    @Override
    public boolean press(int button) {
        hint = button < villager.offers().size() ? button : 0;
        return hint == button;
    }
}
