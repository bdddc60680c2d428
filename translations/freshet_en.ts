<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>AdviceCard</name>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 and %Ln more</numerusform>
            <numerusform>%1 and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cascade</name>
    <message numerus="yes">
        <source>This also suspends %Ln other table(s)</source>
        <translation>
            <numerusform>This also suspends %Ln other table</numerusform>
            <numerusform>This also suspends %Ln other tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This also resumes %Ln other table(s)</source>
        <translation>
            <numerusform>This also resumes %Ln other table</numerusform>
            <numerusform>This also resumes %Ln other tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This also refreshes %Ln other table(s)</source>
        <translation>
            <numerusform>This also refreshes %Ln other table</numerusform>
            <numerusform>This also refreshes %Ln other tables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangeTables</name>
    <message numerus="yes">
        <source>Change %n dynamic table(s)</source>
        <translation>
            <numerusform>Change %n dynamic table</numerusform>
            <numerusform>Change %n dynamic tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n table(s)?</source>
        <translation>
            <numerusform>Drop %n table?</numerusform>
            <numerusform>Drop %n tables?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) downstream will fail: %1</source>
        <translation>
            <numerusform>%n object downstream will fail: %1</numerusform>
            <numerusform>%n objects downstream will fail: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Drawing</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FilesTab</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message numerus="yes">
        <source>%Ln refresh(es)</source>
        <translation>
            <numerusform>%Ln refresh</numerusform>
            <numerusform>%Ln refreshes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ObjectsModel</name>
    <message numerus="yes">
        <source>%n recent run(s), of which failed: %1</source>
        <translation>
            <numerusform>%n recent run, %1 failed</numerusform>
            <numerusform>%n recent runs, %1 failed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message numerus="yes">
        <source>%n later statement(s) did not run.</source>
        <translation>
            <numerusform>%n later statement did not run.</numerusform>
            <numerusform>%n later statements did not run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notice(s)</source>
        <translation>
            <numerusform>%n notice</numerusform>
            <numerusform>%n notices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) that a spreadsheet would take for a formula now start with an apostrophe. Excel and JSON files keep them unchanged.</source>
        <translation>
            <numerusform>%n value that a spreadsheet would take for a formula now starts with an apostrophe. Excel and JSON files keep it unchanged.</numerusform>
            <numerusform>%n values that a spreadsheet would take for formulas now start with an apostrophe. Excel and JSON files keep them unchanged.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln selected</numerusform>
            <numerusform>%Ln selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StorageCard</name>
    <message numerus="yes">
        <source>%n day(s) of Time Travel</source>
        <translation>
            <numerusform>%n day of Time Travel</numerusform>
            <numerusform>%n days of Time Travel</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%1 row(s)</source>
        <translation>
            <numerusform>%1 row</numerusform>
            <numerusform>%1 rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>freshet::ui::DurationField</name>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>second</numerusform>
            <numerusform>seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>minute(s)</source>
        <translation>
            <numerusform>minute</numerusform>
            <numerusform>minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hour(s)</source>
        <translation>
            <numerusform>hour</numerusform>
            <numerusform>hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s)</source>
        <translation>
            <numerusform>day</numerusform>
            <numerusform>days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>freshet::ui::FailureWatch</name>
    <message numerus="yes">
        <source>%n new failure(s)</source>
        <translation>
            <numerusform>%n new failure</numerusform>
            <numerusform>%n new failures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>freshet::ui::Tray</name>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
</context>
</TS>
