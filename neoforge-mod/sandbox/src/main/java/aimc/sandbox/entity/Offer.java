package aimc.sandbox.entity;

import aimc.sandbox.items.ItemStack;

/** One of a villager's trades. {@code buyB} may be empty, and {@code left} is how many more times it can be made. */
public record Offer(ItemStack buy, ItemStack buyB, ItemStack sell, int left) { }
