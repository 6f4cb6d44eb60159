package aimc.sandbox.terrain;

/** One chunk's caves: winding tunnels where two noises are both near zero, and caverns where a third is high. */
final class Caves {
    /** Noise is sampled this far apart and blended between. */
    private static final int STEP = 4;
    private static final int SAMPLES = 16 / STEP + 1;
    private static final double TUNNEL_RADIUS = 0.1;

    private final double[][][] first;
    private final double[][][] second;
    private final double[][][] caverns;

    Caves(Noise world, ChunkDraft chunk, int top) {
        int levels = (top - Terrain.MIN_Y) / STEP + 2;
        first = sample(world.fork("tunnels"), chunk, levels, 43, 29);
        second = sample(world.fork("crossing tunnels"), chunk, levels, 37, 23);
        caverns = sample(world.fork("caverns"), chunk, levels, 31, 13);
    }

    private static double[][][] sample(Noise noise, ChunkDraft chunk, int levels, double width, double height) {
        double[][][] samples = new double[SAMPLES][SAMPLES][levels];
        for (int i = 0; i < SAMPLES; i++) {
            for (int j = 0; j < SAMPLES; j++) {
                for (int level = 0; level < levels; level++) {
                    samples[i][j][level] =
                        noise.smooth(chunk.west + i * STEP, level * STEP, chunk.north + j * STEP, width, height);
                }
            }
        }
        return samples;
    }

    /** For each y of a column, counted from the bottom of the world, whether it lies in a cave. */
    boolean[] column(int x, int z) {
        double[] a = blendAcross(first, x, z);
        double[] b = blendAcross(second, x, z);
        double[] c = blendAcross(caverns, x, z);
        boolean[] hollow = new boolean[(a.length - 1) * STEP];
        for (int i = 0; i < hollow.length; i++) {
            double u = blendUp(a, i);
            double v = blendUp(b, i);
            // Caverns thin out towards the surface.
            double cavernsAbove = 0.62 + Math.max(0, i + Terrain.MIN_Y) * 0.006;
            hollow[i] = u * u + v * v < TUNNEL_RADIUS * TUNNEL_RADIUS || blendUp(c, i) > cavernsAbove;
        }
        return hollow;
    }

    private static double[] blendAcross(double[][][] samples, int x, int z) {
        double[][] west = samples[x / STEP];
        double[][] east = samples[x / STEP + 1];
        int j = z / STEP;
        double across = share(x);
        double[] levels = new double[west[j].length];
        for (int level = 0; level < levels.length; level++) {
            levels[level] = Noise.blend(share(z), Noise.blend(across, west[j][level], east[j][level]),
                Noise.blend(across, west[j + 1][level], east[j + 1][level]));
        }
        return levels;
    }

    private static double blendUp(double[] levels, int index) {
        return Noise.blend(share(index), levels[index / STEP], levels[index / STEP + 1]);
    }

    private static double share(int coordinate) {
        return coordinate % STEP / (double) STEP;
    }
}
