package aimc.sandbox;

import aimc.sandbox.session.Options;
import aimc.sandbox.session.Session;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The sandbox's JVM. It prints its gateways as one line of JSON, then the chat that players see. */
public final class Main {
    private static final int BAD_OPTIONS = 2;

    private Main() { }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Session session;
        try {
            session = new Session(Options.parse(List.of(arguments)), System.out::println);
            String password = System.getenv().getOrDefault("MC_RCON_PASSWORD", "");
            if (!password.isEmpty()) {
                session.answerRcon(Integer.parseInt(System.getenv().getOrDefault("MC_RCON_PORT", "0")), password);
            }
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage());
            System.exit(BAD_OPTIONS);
            return;
        }
        System.out.println(session.gateways());
        Thread watcher = new Thread(() -> quitWithInput(session), "aimc-stdin");
        watcher.setDaemon(true);
        watcher.start();
        session.run();
    }

    /** Its input closes however the parent process ends. */
    private static void quitWithInput(Session session) {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            System.err.println("cannot read standard input: " + e.getMessage());
        }
        session.quit();
    }
}
