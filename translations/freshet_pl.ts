<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>About</name>
    <message>
        <source>About Freshet</source>
        <translation>O programie Freshet</translation>
    </message>
    <message>
        <source>Snowflake&apos;s Dynamic Tables on your own machine.</source>
        <translation>Dynamic Tables ze Snowflake na własnym komputerze.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3.</source>
        <translation>Wolne oprogramowanie na licencji GNU General Public License w wersji 3.</translation>
    </message>
    <message>
        <source>Show licences</source>
        <translation>Pokaż licencje</translation>
    </message>
</context>
<context>
    <name>BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>ColumnsTab</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Dopuszcza NULL</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentarz</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
</context>
<context>
    <name>DataPane</name>
    <message>
        <source>Details</source>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>Refresh History</source>
        <translation>Historia odświeżeń</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>This statement failed: %1</source>
        <translation>Ta instrukcja nie powiodła się: %1</translation>
    </message>
    <message>
        <source>Building the sample shop…</source>
        <translation>Tworzenie przykładowego sklepu…</translation>
    </message>
    <message>
        <source>Opening the workspace…</source>
        <translation>Otwieranie obszaru roboczego…</translation>
    </message>
    <message>
        <source>Its history comes from real refreshes on a simulated clock.</source>
        <translation>Jego historia pochodzi z prawdziwych odświeżeń na symulowanym zegarze.</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>Nie udało się otworzyć obszaru roboczego</translation>
    </message>
    <message>
        <source>No workspace is open</source>
        <translation>Żaden obszar roboczy nie jest otwarty</translation>
    </message>
    <message>
        <source>What is shown may be out of date.</source>
        <translation>Wyświetlane dane mogą być nieaktualne.</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Go to table</source>
        <translation>Przejdź do tabeli</translation>
    </message>
    <message>
        <source>Matching tables</source>
        <translation>Pasujące tabele</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>Find</source>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Pochodzenie danych</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>Źródła</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Oba</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Odbiorcy</translation>
    </message>
    <message>
        <source>The graph could not be laid out.</source>
        <translation>Nie udało się rozmieścić grafu.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n wynik</numerusform>
            <numerusform>%n wyniki</numerusform>
            <numerusform>%n wyników</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>Time range</source>
        <translation>Zakres czasu</translation>
    </message>
    <message>
        <source>1h</source>
        <translation>1&#xa0;h</translation>
    </message>
    <message>
        <source>24h</source>
        <translation>24&#xa0;h</translation>
    </message>
    <message>
        <source>7d</source>
        <translation>7&#xa0;dni</translation>
    </message>
    <message>
        <source>Current lag</source>
        <translation>Opóźnienie</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maksimum</translation>
    </message>
    <message>
        <source>Above target</source>
        <translation>Ponad celem</translation>
    </message>
    <message>
        <source>Within target</source>
        <translation>W normie</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>Odświeżenia</translation>
    </message>
    <message>
        <source>Lag Metrics</source>
        <translation>Miary opóźnienia</translation>
    </message>
    <message>
        <source>Only the latest %1 refreshes are shown.</source>
        <translation>Pokazano tylko ostatnie odświeżenia (%1).</translation>
    </message>
    <message>
        <source>No refreshes in this time range</source>
        <translation>Brak odświeżeń w tym zakresie czasu</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Current lag</source>
        <translation>Opóźnienie</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tryb</translation>
    </message>
    <message>
        <source>Reads from</source>
        <translation>Czyta z</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Czytana przez</translation>
    </message>
    <message>
        <source>Select a table to see its lineage</source>
        <translation>Wybierz tabelę, aby zobaczyć jej powiązania</translation>
    </message>
</context>
<context>
    <name>Loader</name>
    <message>
        <source>This could not be loaded.</source>
        <translation>Nie udało się tego wczytać.</translation>
    </message>
</context>
<context>
    <name>MonitoringPane</name>
    <message>
        <source>Kind of object</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ObjectTree</name>
    <message>
        <source>Search objects</source>
        <translation>Szukaj obiektów</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Obiekty</translation>
    </message>
</context>
<context>
    <name>ObjectsModel</name>
    <message>
        <source>Go to cause</source>
        <translation>Przejdź do przyczyny</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>Otwórz przebieg</translation>
    </message>
</context>
<context>
    <name>OverviewTab</name>
    <message>
        <source>Definition</source>
        <translation>Definicja</translation>
    </message>
    <message>
        <source>Current lag</source>
        <translation>Opóźnienie</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>Docelowe opóźnienie</translation>
    </message>
    <message>
        <source>Data as of</source>
        <translation>Stan na</translation>
    </message>
    <message>
        <source>Last refresh</source>
        <translation>Ostatnie odświeżenie</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>Tryb odświeżania</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Utworzono</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Właściciel</translation>
    </message>
    <message>
        <source>Why this refresh mode: %1</source>
        <translation>Powód tego trybu: %1</translation>
    </message>
    <message>
        <source>Each refresh works only on what has changed in the sources.</source>
        <translation>Każde odświeżenie przetwarza tylko to, co zmieniło się w źródłach.</translation>
    </message>
    <message>
        <source>Why it is suspended: %1</source>
        <translation>Powód wstrzymania: %1</translation>
    </message>
    <message>
        <source>Each refresh recomputes the whole query, as its definition asks.</source>
        <translation>Każde odświeżenie przelicza całe zapytanie, zgodnie z definicją tabeli.</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>No dynamic tables yet</source>
        <translation>Nie ma jeszcze tabel dynamicznych</translation>
    </message>
    <message>
        <source>Load sample</source>
        <translation>Wczytaj przykład</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Brak wyników</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Data</source>
        <translation>Dane</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Monitoring</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graf</translation>
    </message>
</context>
<context>
    <name>PreviewTab</name>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Strona</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Pierwsza strona</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Poprzednia strona</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Następna strona</translation>
    </message>
    <message>
        <source>Last page</source>
        <translation>Ostatnia strona</translation>
    </message>
    <message>
        <source>Rows %1–%2 of %3</source>
        <translation>Wiersze %1–%2 z %3</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Brak wierszy</translation>
    </message>
</context>
<context>
    <name>ProfileView</name>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>No source had changed, so no query ran.</source>
        <translation>Żadne źródło się nie zmieniło, więc nie wykonano zapytania.</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Etap %1</translation>
    </message>
    <message>
        <source>Read %1, wrote %2</source>
        <translation>Odczyt: %1, zapis: %2</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Zapis: %1</translation>
    </message>
    <message>
        <source>Select a refresh to see what it did.</source>
        <translation>Wybierz odświeżenie, aby zobaczyć jego przebieg.</translation>
    </message>
</context>
<context>
    <name>RunsModel</name>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Data as of</source>
        <translation>Stan na</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Działanie</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Wyzwalacz</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Filter by name</source>
        <translation>Filtruj według nazwy</translation>
    </message>
    <message>
        <source>All databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All schemas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatementDialog</name>
    <message>
        <source>Open in a worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL that will run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Ran %1</source>
        <translation>Wykonano: %1</translation>
    </message>
    <message>
        <source>Scheduler stopped</source>
        <translation>Harmonogram zatrzymany</translation>
    </message>
    <message>
        <source>Simulated clock</source>
        <translation>Zegar symulowany</translation>
    </message>
    <message>
        <source>Scheduler running</source>
        <translation>Harmonogram działa</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n z błędem</numerusform>
            <numerusform>%n z błędem</numerusform>
            <numerusform>%n z błędem</numerusform>
        </translation>
    </message>
    <message>
        <source>Updated %1</source>
        <translation>Zaktualizowano o %1</translation>
    </message>
    <message>
        <source>This statement failed: %1</source>
        <translation>Ta instrukcja nie powiodła się: %1</translation>
    </message>
</context>
<context>
    <name>TablesModel</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Lag / target</source>
        <translation>Opóźnienie / cel</translation>
    </message>
    <message>
        <source>Share of target</source>
        <translation>Część celu</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Ostatnie przebiegi</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schemat</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tryb</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Data as of %1</source>
        <translation>Stan na %1</translation>
    </message>
    <message numerus="yes">
        <source>%n recent run(s), of which failed: %1</source>
        <translation>
            <numerusform>%n ostatni przebieg, w tym nieudane: %1</numerusform>
            <numerusform>%n ostatnie przebiegi, w tym nieudane: %1</numerusform>
            <numerusform>%n ostatnich przebiegów, w tym nieudane: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%1 row(s)</source>
        <translation>
            <numerusform>%1 wiersz</numerusform>
            <numerusform>%1 wiersze</numerusform>
            <numerusform>%1 wierszy</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1s</source>
        <comment>seconds</comment>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1m</source>
        <comment>minutes</comment>
        <translation>%1&#xa0;min</translation>
    </message>
    <message>
        <source>%1h</source>
        <comment>hours</comment>
        <translation>%1&#xa0;h</translation>
    </message>
    <message>
        <source>%1d</source>
        <comment>days</comment>
        <translation>%1&#xa0;d</translation>
    </message>
    <message>
        <source>%1ms</source>
        <comment>milliseconds</comment>
        <translation>%1&#xa0;ms</translation>
    </message>
    <message>
        <source>Downstream (%1)</source>
        <translation>Odbiorcy (%1)</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Odbiorcy</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Upstream failed</source>
        <translation>Błąd źródła</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Opóźniona</translation>
    </message>
    <message>
        <source>Not filled yet</source>
        <translation>Niewypełniona</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Wstrzymana</translation>
    </message>
    <message>
        <source>Not scheduled</source>
        <translation>Niezaplanowana</translation>
    </message>
    <message>
        <source>Refreshing</source>
        <translation>Odświeżanie</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>Aktualna</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Anulowano</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Pominięto</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>W kolejce</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Udane</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Baza danych</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schemat</translation>
    </message>
    <message>
        <source>Dynamic table</source>
        <translation>Tabela dynamiczna</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Widok</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sekwencja</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funkcja</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Hurtownia</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Bazy danych</translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation>Schematy</translation>
    </message>
    <message>
        <source>Dynamic tables</source>
        <translation>Tabele dynamiczne</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabele</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Widoki</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sekwencje</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funkcje</translation>
    </message>
    <message>
        <source>Warehouses</source>
        <translation>Hurtownie</translation>
    </message>
    <message>
        <source>No new data</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>Przyrostowe</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Pełne</translation>
    </message>
    <message>
        <source>Reinitialized</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>Planowe</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Ręczne</translation>
    </message>
    <message>
        <source>Creation</source>
        <translation>Utworzenie</translation>
    </message>
    <message>
        <source>By row</source>
        <translation>Według wierszy</translation>
    </message>
    <message>
        <source>By key</source>
        <translation>Według kluczy</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>Cała tabela</translation>
    </message>
    <message>
        <source>Held back by %1, which is suspended.</source>
        <translation>Blokuje ją wstrzymana tabela %1.</translation>
    </message>
    <message>
        <source>Held back by %1, which failed.</source>
        <translation>Blokuje ją błąd tabeli %1.</translation>
    </message>
    <message>
        <source>Suspended, and its last refresh failed. Fix the cause, then resume it.</source>
        <translation>Wstrzymana, a jej ostatnie odświeżenie nie powiodło się. Usuń przyczynę i wznów ją.</translation>
    </message>
    <message>
        <source>Suspended. Scheduled refreshes start again when it is resumed.</source>
        <translation>Wstrzymana. Planowe odświeżenia ruszą po jej wznowieniu.</translation>
    </message>
    <message>
        <source>The last refresh failed. The table keeps its earlier rows.</source>
        <translation>Ostatnie odświeżenie nie powiodło się. Tabela zachowuje wcześniejsze wiersze.</translation>
    </message>
    <message>
        <source>Nothing schedules this table. It refreshes only when asked to.</source>
        <translation>Nic nie planuje odświeżeń tej tabeli. Odświeża się tylko na żądanie.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File formats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its last run failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past its target lag. A refresh is under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past its target lag, because its last refresh was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past its target lag, with nothing failing. It waits for its next refresh.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>freshet::ui::Banner</name>
    <message>
        <source>Retry</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Loading was cancelled.</source>
        <translation>Wczytywanie zostało anulowane.</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Canvas</name>
    <message>
        <source>Graph of dynamic tables and their sources</source>
        <translation>Graf tabel dynamicznych i ich źródeł</translation>
    </message>
</context>
<context>
    <name>freshet::ui::LagChart</name>
    <message>
        <source>Target %1</source>
        <translation>Cel %1</translation>
    </message>
    <message>
        <source>MMM d</source>
        <comment>a date</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Lag over time</source>
        <translation>Opóźnienie w czasie</translation>
    </message>
</context>
<context>
    <name>freshet::ui::MainWindow</name>
    <message>
        <source>Sample shop</source>
        <translation>Przykładowy sklep</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>Open workspace…</source>
        <translation>Otwórz obszar roboczy…</translation>
    </message>
    <message>
        <source>Choose a workspace, or an empty folder for a new one</source>
        <translation>Wybierz obszar roboczy lub pusty folder na nowy</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>Go to table…</source>
        <translation>Przejdź do tabeli…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>Next region</source>
        <translation>Następny obszar</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabela</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>P&amp;rzykład</translation>
    </message>
    <message>
        <source>Break a table</source>
        <translation>Zepsuj tabelę</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>Napraw ją</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>About Freshet</source>
        <translation>O programie Freshet</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Workbench</name>
    <message>
        <source>Suspend</source>
        <translation>Wstrzymaj</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Odśwież</translation>
    </message>
    <message>
        <source>Go to cause</source>
        <translation>Przejdź do przyczyny</translation>
    </message>
    <message>
        <source>Open in Data</source>
        <translation>Otwórz w Danych</translation>
    </message>
    <message>
        <source>Show in Graph</source>
        <translation>Pokaż na grafie</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Dopasuj</translation>
    </message>
    <message>
        <source>Open sample</source>
        <translation>Otwórz przykład</translation>
    </message>
    <message>
        <source>Cancel refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New dynamic table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query in a worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
</TS>
