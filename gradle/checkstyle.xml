<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
    <property name="charset" value="UTF-8"/>
    <module name="FileLength"><property name="max" value="450"/></module>
    <module name="FileTabCharacter"/>
    <module name="LineLength"><property name="max" value="120"/></module>
    <module name="NewlineAtEndOfFile"/>
    <module name="RegexpSingleline">
        <property name="format" value="\s+$"/>
        <property name="message" value="Trailing whitespace."/>
    </module>
    <module name="TreeWalker">
        <module name="AvoidStarImport"/>
        <module name="RedundantImport"/>
        <module name="UnusedImports"/>

        <module name="LocalVariableName"/>
        <module name="MemberName"/>
        <module name="MethodName"/>
        <module name="PackageName"/>
        <module name="ParameterName"/>
        <module name="TypeName"/>

        <module name="ArrayTypeStyle"/>
        <module name="GenericWhitespace"/>
        <module name="LeftCurly"/>
        <module name="ModifierOrder"/>
        <module name="NeedBraces"><property name="allowSingleLineStatement" value="true"/></module>
        <module name="OneStatementPerLine"/>
        <module name="OneTopLevelClass"/>
        <module name="UpperEll"/>
        <module name="WhitespaceAfter"/>

        <module name="CovariantEquals"/>
        <module name="EmptyCatchBlock"/>
        <module name="EmptyStatement"/>
        <module name="EqualsHashCode"/>
        <module name="FallThrough"/>
        <module name="SimplifyBooleanExpression"/>
        <module name="SimplifyBooleanReturn"/>
        <module name="StringLiteralEquality"/>
        <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
        <module name="UnusedLocalVariable"/>
    </module>
</module>
