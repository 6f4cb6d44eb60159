package aimc.sandbox.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import aimc.contract.Case;
import aimc.contract.Contract;
import aimc.contract.Mismatch;
import aimc.contract.Scene;
import aimc.core.content.Content;
import aimc.core.port.Controls;
import aimc.core.port.Hooks;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractTest {
    private static final Path CORE = Path.of(System.getProperty("aimc.root"), "neoforge-mod/core/src");

    /** Cases that must fail. */
    public static final class Wrong extends Scene {
        public void late() {
            after(2, () -> expect("the health", 19f, body.health()));
        }

        public void idle() {
            after(2, body::health);
        }
    }

    @TestFactory
    Stream<DynamicTest> theSandboxKeepsTheContract() {
        return DynamicTest.stream(Contract.cases().stream(), Case::name, test -> new SandboxStage().run(test));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "late | Wrong.late: the health should be 19.0, but the sandbox gave 20.0",
        "idle | Wrong.idle: it checks nothing"})
    void aFailureNamesTheCaseAndBothValues(String method, String message) throws NoSuchMethodException {
        Case test = new Case(Wrong.class, Wrong.class.getMethod(method));
        assertEquals(message, assertThrows(Mismatch.class, () -> new SandboxStage().run(test)).getMessage());
    }

    @Test
    void everyFileOfCasesIsInTheContract() throws IOException {
        assertEquals(classesIn("testFixtures/java/aimc/contract/cases"),
            Contract.SUBJECTS.stream().map(Class::getSimpleName).sorted().toList());
    }

    /** {@code Controls} is left out, as the core implements it and only the real game calls it. */
    @Test
    void everyMethodOfThePortHasACase() throws IOException, ClassNotFoundException {
        List<Class<?>> port = new ArrayList<>(List.of(Content.class));
        for (String name : classesIn("main/java/aimc/core/port")) {
            port.add(Class.forName("aimc.core.port." + name));
        }
        String cases = disassembledCases();
        assertEquals(List.of(), port.stream().filter(type -> type.isInterface() && type != Controls.class)
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(method -> !method.isSynthetic() && !cases.contains(mention(method)))
            .map(Method::toString).toList(), "These need a case in core/src/testFixtures");
    }

    /** How javap shows a call of the method or, for a hook, the name that is given to {@code heard}. */
    private static String mention(Method method) {
        return method.getDeclaringClass() == Hooks.class ? "// String " + method.getName() + System.lineSeparator()
            : method.getDeclaringClass().getName().replace('.', '/') + "." + method.getName() + ":"
                + MethodType.methodType(method.getReturnType(), method.getParameterTypes()).toMethodDescriptorString();
    }

    private static String disassembledCases() {
        StringWriter text = new StringWriter();
        for (Class<?> subject : Contract.SUBJECTS) {
            String file = subject.getResource(subject.getSimpleName() + ".class").toString();
            assertEquals(0, ToolProvider.findFirst("javap").orElseThrow()
                .run(new PrintWriter(text), new PrintWriter(System.err), "-v", "-p", file));
        }
        return text.toString();
    }

    private static List<String> classesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(CORE.resolve(folder))) {
            return files.map(file -> file.getFileName().toString()).filter(name -> name.endsWith(".java"))
                .map(name -> name.replace(".java", "")).sorted().toList();
        }
    }
}
