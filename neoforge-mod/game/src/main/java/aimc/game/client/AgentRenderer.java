package aimc.game.client;

import aimc.game.common.Aimc;
import aimc.game.entity.AgentEntity;
import com.mojang.blaze3d.vertex.PoseStack;
import com.mojang.math.Axis;
import net.minecraft.client.model.HumanoidArmorModel;
import net.minecraft.client.model.HumanoidModel;
import net.minecraft.client.model.PlayerModel;
import net.minecraft.client.model.geom.ModelLayers;
import net.minecraft.client.renderer.MultiBufferSource;
import net.minecraft.client.renderer.entity.EntityRendererProvider;
import net.minecraft.client.renderer.entity.LivingEntityRenderer;
import net.minecraft.client.renderer.entity.layers.CustomHeadLayer;
import net.minecraft.client.renderer.entity.layers.ElytraLayer;
import net.minecraft.client.renderer.entity.layers.HumanoidArmorLayer;
import net.minecraft.client.renderer.entity.layers.ItemInHandLayer;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.HumanoidArm;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.UseAnim;
import net.minecraft.world.phys.Vec3;

/** Draws an agent as the game draws a player. The superclass does the name tag and the arm's swing. */
final class AgentRenderer extends LivingEntityRenderer<AgentEntity, PlayerModel<AgentEntity>> {
    private static final ResourceLocation SKIN = Aimc.id("textures/entity/agent.png");
    private static final float SHADOW_RADIUS = 0.5F;
    private static final float PLAYER_SCALE = 15 / 16F;
    private static final double CROUCH_DROP = 2 / 16.0;

    AgentRenderer(EntityRendererProvider.Context context) {
        super(context, new PlayerModel<>(context.bakeLayer(ModelLayers.PLAYER), false), SHADOW_RADIUS);
        addLayer(new HumanoidArmorLayer<>(this,
            new HumanoidArmorModel<>(context.bakeLayer(ModelLayers.PLAYER_INNER_ARMOR)),
            new HumanoidArmorModel<>(context.bakeLayer(ModelLayers.PLAYER_OUTER_ARMOR)), context.getModelManager()));
        addLayer(new ItemInHandLayer<>(this, context.getItemInHandRenderer()));
        addLayer(new CustomHeadLayer<>(this, context.getModelSet(), context.getItemInHandRenderer()));
        addLayer(new ElytraLayer<>(this, context.getModelSet()));
    }

    @Override
    public ResourceLocation getTextureLocation(AgentEntity agent) {
        return SKIN;
    }

    @Override
    public void render(AgentEntity agent, float yaw, float partialTick, PoseStack poses, MultiBufferSource buffers,
        int light) {
        boolean rightHanded = agent.getMainArm() == HumanoidArm.RIGHT;
        model.crouching = agent.isCrouching();
        model.rightArmPose = armPose(agent, rightHanded ? InteractionHand.MAIN_HAND : InteractionHand.OFF_HAND);
        model.leftArmPose = armPose(agent, rightHanded ? InteractionHand.OFF_HAND : InteractionHand.MAIN_HAND);
        super.render(agent, yaw, partialTick, poses, buffers, light);
    }

    @Override
    public Vec3 getRenderOffset(AgentEntity agent, float partialTick) {
        return agent.isCrouching() ? new Vec3(0, -CROUCH_DROP * agent.getScale(), 0) : Vec3.ZERO;
    }

    /** Lays a swimmer flat. The model does the arms. */
    @Override
    protected void setupRotations(AgentEntity agent, PoseStack poses, float bob, float yaw, float partialTick,
        float scale) {
        super.setupRotations(agent, poses, bob, yaw, partialTick, scale);
        float tilt = 90 + (agent.isInWater() ? agent.getXRot() : 0);
        poses.mulPose(Axis.XP.rotationDegrees(-tilt * agent.getSwimAmount(partialTick)));
        if (agent.isVisuallySwimming()) {
            poses.translate(0, -1, 0.3F);
        }
    }

    @Override
    protected void scale(AgentEntity agent, PoseStack poses, float partialTick) {
        poses.scale(PLAYER_SCALE, PLAYER_SCALE, PLAYER_SCALE);
    }

    private static HumanoidModel.ArmPose armPose(AgentEntity agent, InteractionHand hand) {
        ItemStack stack = agent.getItemInHand(hand);
        boolean inUse = agent.isUsingItem() && agent.getUsedItemHand() == hand;
        return switch (inUse ? stack.getUseAnimation() : UseAnim.NONE) {
            case BLOCK -> HumanoidModel.ArmPose.BLOCK;
            case BOW -> HumanoidModel.ArmPose.BOW_AND_ARROW;
            default -> stack.isEmpty() ? HumanoidModel.ArmPose.EMPTY : HumanoidModel.ArmPose.ITEM;
        };
    }
}
