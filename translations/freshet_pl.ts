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
    <name>AccountHistory</name>
    <message>
        <source>Without a file of DYNAMIC_TABLE_GRAPH_HISTORY, definitions and suspensions are unknown, and the graph may lack sources.</source>
        <translation>Bez pliku z DYNAMIC_TABLE_GRAPH_HISTORY definicje i wstrzymania są nieznane, a w grafie może brakować źródeł.</translation>
    </message>
    <message>
        <source>The times have no zone, and are read as UTC.</source>
        <translation>Czasy nie mają strefy, więc są odczytywane jako UTC.</translation>
    </message>
    <message>
        <source>Dropped tables that are left out: %1.</source>
        <translation>Pominięte usunięte tabele: %1.</translation>
    </message>
    <message>
        <source>The history of a Snowflake account, from %1 to %2. Refreshes: %3.</source>
        <translation>Historia konta Snowflake od %1 do %2. Odświeżenia: %3.</translation>
    </message>
</context>
<context>
    <name>AdviceCard</name>
    <message>
        <source>Error</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Ostrzeżenie</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Porady</translation>
    </message>
    <message>
        <source>The check found nothing to change.</source>
        <translation>Kontrola nie wykazała nic do zmiany.</translation>
    </message>
    <message>
        <source>List all in a worksheet</source>
        <translation>Pokaż wszystkie w arkuszu</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Napraw…</translation>
    </message>
    <message>
        <source>Follow the advice for %1</source>
        <translation>Zastosuj poradę dla %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Uruchom</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 i %Ln inna</numerusform>
            <numerusform>%1 i %Ln inne</numerusform>
            <numerusform>%1 i %Ln innych</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BacklogTab</name>
    <message>
        <source>Backlog</source>
        <translation>Zaległości</translation>
    </message>
    <message>
        <source>No file is waiting</source>
        <translation>Żaden plik nie czeka</translation>
    </message>
</context>
<context>
    <name>BackupDialog</name>
    <message>
        <source>Back up the workspace</source>
        <translation>Kopia zapasowa obszaru roboczego</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Utwórz kopię</translation>
    </message>
    <message>
        <source>The copy is a workspace with every commit so far. Writes and refreshes go on meanwhile.</source>
        <translation>Kopia to obszar roboczy ze wszystkimi dotąd zatwierdzonymi zmianami. Zapisy i odświeżenia trwają w tym czasie dalej.</translation>
    </message>
    <message>
        <source>Folder for the copy</source>
        <translation>Folder na kopię</translation>
    </message>
    <message>
        <source>It also holds the history, internal stages, worksheets and secrets. External stages and volumes are not copied.</source>
        <translation>Zawiera też historię, wewnętrzne obszary przejściowe, arkusze SQL i sekrety. Zewnętrzne obszary przejściowe i woluminy nie są kopiowane.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>The backup is complete.</source>
        <translation>Kopia zapasowa jest gotowa.</translation>
    </message>
</context>
<context>
    <name>BreakdownModel</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udział</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Obliczenia</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Usługi</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Magazyn</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>Odświeżenia</translation>
    </message>
    <message>
        <source>Per refresh</source>
        <translation>Na odświeżenie</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Odczytane wiersze</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Instrukcje</translation>
    </message>
    <message>
        <source>Queries and changes that users ran.</source>
        <translation>Zapytania i zmiany wykonane przez użytkowników.</translation>
    </message>
    <message>
        <source>Unused time</source>
        <translation>Czas niewykorzystany</translation>
    </message>
    <message>
        <source>A warehouse was resumed and given nothing to do.</source>
        <translation>Hurtownia została wznowiona i nie dostała żadnej pracy.</translation>
    </message>
    <message>
        <source>Other storage</source>
        <translation>Pozostały magazyn</translation>
    </message>
    <message>
        <source>Storage that is not put down to another row.</source>
        <translation>Miejsce nieprzypisane do innego wiersza.</translation>
    </message>
    <message>
        <source>No warehouse</source>
        <translation>Bez hurtowni</translation>
    </message>
    <message>
        <source>Work that needs cloud services only.</source>
        <translation>Praca wymagająca tylko usług w chmurze.</translation>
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
    <name>Cascade</name>
    <message numerus="yes">
        <source>This also suspends %Ln other table(s)</source>
        <translation>
            <numerusform>To wstrzyma też %Ln inną tabelę</numerusform>
            <numerusform>To wstrzyma też %Ln inne tabele</numerusform>
            <numerusform>To wstrzyma też %Ln innych tabel</numerusform>
        </translation>
    </message>
    <message>
        <source>A table cannot stay fresh while one that it reads is suspended.</source>
        <translation>Tabela nie może być aktualna, gdy jej źródło jest wstrzymane.</translation>
    </message>
    <message numerus="yes">
        <source>This also resumes %Ln other table(s)</source>
        <translation>
            <numerusform>To wznowi też %Ln inną tabelę</numerusform>
            <numerusform>To wznowi też %Ln inne tabele</numerusform>
            <numerusform>To wznowi też %Ln innych tabel</numerusform>
        </translation>
    </message>
    <message>
        <source>A table that was suspended through another resumes with it.</source>
        <translation>Tabela wstrzymana z powodu innej jest wznawiana razem z nią.</translation>
    </message>
    <message numerus="yes">
        <source>This also refreshes %Ln other table(s)</source>
        <translation>
            <numerusform>To odświeży też %Ln inną tabelę</numerusform>
            <numerusform>To odświeży też %Ln inne tabele</numerusform>
            <numerusform>To odświeży też %Ln innych tabel</numerusform>
        </translation>
    </message>
    <message>
        <source>The tables upstream refresh first, so that all show the same moment.</source>
        <translation>Najpierw odświeżają się tabele źródłowe, aby wszystkie pokazywały tę samą chwilę.</translation>
    </message>
    <message>
        <source>Affected tables</source>
        <translation>Objęte tabele</translation>
    </message>
    <message>
        <source>SQL that will run</source>
        <translation>SQL do wykonania</translation>
    </message>
</context>
<context>
    <name>ChangeTables</name>
    <message>
        <source>Change %1</source>
        <translation>Zmień %1</translation>
    </message>
    <message numerus="yes">
        <source>Change %n dynamic table(s)</source>
        <translation>
            <numerusform>Zmień %n tabelę dynamiczną</numerusform>
            <numerusform>Zmień %n tabele dynamiczne</numerusform>
            <numerusform>Zmień %n tabel dynamicznych</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Zastosuj</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Odbiorcy</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>Docelowe opóźnienie</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Hurtownia</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>Tryb odświeżania</translation>
    </message>
    <message>
        <source>Drop %1?</source>
        <translation>Usunąć %1?</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n table(s)?</source>
        <translation>
            <numerusform>Usunąć %n tabelę?</numerusform>
            <numerusform>Usunąć %n tabele?</numerusform>
            <numerusform>Usunąć %n tabel?</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Usuń</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) downstream will fail: %1</source>
        <translation>
            <numerusform>%n obiekt zależny przestanie działać: %1</numerusform>
            <numerusform>%n obiekty zależne przestaną działać: %1</numerusform>
            <numerusform>%n obiektów zależnych przestanie działać: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped objects lists the tables that can be brought back. A view or a stream cannot be.</source>
        <translation>Okno „Usunięte obiekty” wymienia tabele, które można przywrócić. Widoku ani strumienia przywrócić nie można.</translation>
    </message>
</context>
<context>
    <name>Choosers</name>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
</context>
<context>
    <name>ClockControl</name>
    <message>
        <source>Skip ahead</source>
        <translation>Przesuń zegar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Przesuń</translation>
    </message>
    <message>
        <source>Every refresh that falls due on the way runs, in order. The clock cannot go back.</source>
        <translation>Wszystkie odświeżenia przypadające po drodze wykonają się po kolei. Zegara nie można cofnąć.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>O</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Do</translation>
    </message>
    <message>
        <source>Skip %1</source>
        <translation>Przesuń o %1</translation>
    </message>
    <message>
        <source>Skip ahead…</source>
        <translation>Przesuń zegar…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Więcej…</translation>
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
    <message>
        <source>Key</source>
        <translation>Klucz</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Główny</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Domyślnie</translation>
    </message>
</context>
<context>
    <name>Completer</name>
    <message>
        <source>Suggestions</source>
        <translation>Podpowiedzi</translation>
    </message>
</context>
<context>
    <name>ContextBar</name>
    <message>
        <source>In a transaction</source>
        <translation>Otwarta transakcja</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Zatwierdź</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Wycofaj</translation>
    </message>
    <message>
        <source>No schema</source>
        <translation>Brak schematu</translation>
    </message>
    <message>
        <source>No warehouse</source>
        <translation>Brak hurtowni</translation>
    </message>
</context>
<context>
    <name>CostTab</name>
    <message>
        <source>Cost</source>
        <translation>Koszt</translation>
    </message>
</context>
<context>
    <name>CostsPane</name>
    <message>
        <source>Group by</source>
        <translation>Grupuj według</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>DAG</source>
        <translation>DAG</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Hurtownia</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Podział</translation>
    </message>
    <message>
        <source>Whole workspace</source>
        <translation>Cały obszar roboczy</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Pokaż całość</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Magazyn</translation>
    </message>
</context>
<context>
    <name>CreateTable</name>
    <message>
        <source>New dynamic table</source>
        <translation>Nowa tabela dynamiczna</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Utwórz</translation>
    </message>
    <message>
        <source>Fill it now, not at its first scheduled refresh</source>
        <translation>Wypełnij ją teraz, a nie przy pierwszym planowym odświeżeniu</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Odbiorcy</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schemat</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>Docelowe opóźnienie</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Hurtownia</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>Tryb odświeżania</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Zapytanie</translation>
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
    <message>
        <source>Cost</source>
        <translation>Koszt</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Ładowania</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Zaległości</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Pliki</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Run History</source>
        <translation>Historia przebiegów</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Komunikaty</translation>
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
        <source>What is shown may be out of date.</source>
        <translation>Wyświetlane dane mogą być nieaktualne.</translation>
    </message>
    <message>
        <source>The program that had this workspace open has gone.</source>
        <translation>Program, który miał otwarty ten obszar roboczy, zakończył pracę.</translation>
    </message>
    <message>
        <source>Nothing refreshes, and what is shown is out of date. This window carries on as soon as a program opens the workspace again.</source>
        <translation>Nic się nie odświeża, a widok jest nieaktualny. To okno wznowi pracę, gdy tylko jakiś program ponownie otworzy obszar roboczy.</translation>
    </message>
    <message>
        <source>Open it here</source>
        <translation>Otwórz tutaj</translation>
    </message>
    <message>
        <source>The workspace has lost its history.</source>
        <translation>Obszar roboczy utracił swoją historię.</translation>
    </message>
</context>
<context>
    <name>DetailsList</name>
    <message>
        <source>Why it cannot be read</source>
        <translation>Dlaczego nie można odczytać</translation>
    </message>
    <message>
        <source>Base table</source>
        <translation>Tabela bazowa</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lokalizacja</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>Indeksy</translation>
    </message>
    <message>
        <source>Takes the events of</source>
        <translation>Zbiera zdarzenia z</translation>
    </message>
    <message>
        <source>Applied to</source>
        <translation>Zastosowanie</translation>
    </message>
    <message>
        <source>Privileges</source>
        <translation>Uprawnienia</translation>
    </message>
</context>
<context>
    <name>Drawing</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln obiekt</numerusform>
            <numerusform>%Ln obiekty</numerusform>
            <numerusform>%Ln obiektów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DroppedDialog</name>
    <message>
        <source>Dropped objects</source>
        <translation>Usunięte obiekty</translation>
    </message>
    <message>
        <source>Undrop</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Filtruj według nazwy</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Usunięto</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Przechowuje</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Do</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schemat</translation>
    </message>
    <message>
        <source>Name of the copy</source>
        <translation>Nazwa kopii</translation>
    </message>
    <message>
        <source>Time Travel</source>
        <translation>Time Travel</translation>
    </message>
    <message>
        <source>Fail-safe</source>
        <translation>Fail-safe</translation>
    </message>
    <message>
        <source>Nothing that was dropped is still kept</source>
        <translation>Żaden usunięty obiekt nie jest przechowywany</translation>
    </message>
    <message>
        <source>Its schema or database was dropped. Undrop that first, if it is listed.</source>
        <translation>Usunięto jego schemat lub bazę danych. Przywróć je najpierw, jeśli są na liście.</translation>
    </message>
    <message>
        <source>A later object has its name, and must be renamed before UNDROP can reach this one.</source>
        <translation>Tę nazwę nosi nowszy obiekt. Trzeba ją zmienić, aby UNDROP dotarło do tego.</translation>
    </message>
    <message>
        <source>Recover a copy</source>
        <translation>Odzyskaj kopię</translation>
    </message>
    <message>
        <source>Its rows can be copied into a new table.</source>
        <translation>Wiersze można skopiować do nowej tabeli.</translation>
    </message>
    <message>
        <source>UNDROP cannot bring it back.</source>
        <translation>UNDROP nie może go przywrócić.</translation>
    </message>
</context>
<context>
    <name>FilesModel</name>
    <message>
        <source>File</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Zmieniono</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Odebrano</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Being written</source>
        <translation>W trakcie zapisu</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>W kolejce</translation>
    </message>
</context>
<context>
    <name>FilesTab</name>
    <message>
        <source>Upload…</source>
        <translation>Prześlij…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Pliki</translation>
    </message>
    <message>
        <source>List again</source>
        <translation>Odśwież listę</translation>
    </message>
    <message>
        <source>Choose files for the stage</source>
        <translation>Wybierz pliki do obszaru przejściowego</translation>
    </message>
    <message>
        <source>Kept in the workspace</source>
        <translation>Przechowywany w obszarze roboczym</translation>
    </message>
    <message>
        <source>%1, mapped to %2</source>
        <translation>%1, odwzorowany na %2</translation>
    </message>
    <message>
        <source>The latest %1 of %2 files</source>
        <translation>Ostatnie pliki: %1 z %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln plik</numerusform>
            <numerusform>%Ln pliki</numerusform>
            <numerusform>%Ln plików</numerusform>
        </translation>
    </message>
    <message>
        <source>This stage has no files</source>
        <translation>Ten obszar przejściowy nie ma plików</translation>
    </message>
    <message>
        <source>Nothing was uploaded, since PUT takes * and ? in a path for wildcards.</source>
        <translation>Niczego nie przesłano, ponieważ PUT traktuje * i ? w ścieżce jako symbole wieloznaczne.</translation>
    </message>
    <message>
        <source>Not uploaded, since %1 has a file of the same name:</source>
        <translation>Nie przesłano, ponieważ %1 ma już plik o tej samej nazwie:</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Zamień na</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Poprzedni wynik</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Następny wynik</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Zamień wszystkie</translation>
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
    <message>
        <source>Group by schema</source>
        <translation>Grupuj według schematów</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>Eksportuj graf</translation>
    </message>
    <message>
        <source>The graph could not be saved.</source>
        <translation>Nie udało się zapisać grafu.</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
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
        <source>No refreshes in this time range</source>
        <translation>Brak odświeżeń w tym zakresie czasu</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>All statuses</source>
        <translation>Każdy stan</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Wyzwalacz</translation>
    </message>
    <message>
        <source>All triggers</source>
        <translation>Każdy wyzwalacz</translation>
    </message>
    <message>
        <source>More room for the profile</source>
        <translation>Więcej miejsca na profil</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>The latest %1</source>
        <translation>Ostatnie %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln refresh(es)</source>
        <translation>
            <numerusform>%Ln odświeżenie</numerusform>
            <numerusform>%Ln odświeżenia</numerusform>
            <numerusform>%Ln odświeżeń</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Importuj %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Pierwsze wiersze</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Add the rows to it</source>
        <translation>Dopisz do niej wiersze</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Zastąp ją</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schemat</translation>
    </message>
    <message>
        <source>If the table exists</source>
        <translation>Jeśli tabela istnieje</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Odczytywanie pliku…</translation>
    </message>
    <message>
        <source>The file cannot be read this way</source>
        <translation>Nie można odczytać pliku w ten sposób</translation>
    </message>
    <message>
        <source>Click a column&apos;s name to keep it as text.</source>
        <translation>Kliknij nazwę kolumny, aby zachować ją jako tekst.</translation>
    </message>
    <message>
        <source>The file is ambiguous. Make the choice on the left.</source>
        <translation>Plik jest niejednoznaczny. Dokonaj wyboru po lewej.</translation>
    </message>
    <message>
        <source>Check how the file is read</source>
        <translation>Sprawdź, jak plik jest odczytywany</translation>
    </message>
</context>
<context>
    <name>ImportEntry</name>
    <message>
        <source>Import a file…</source>
        <translation>Importuj plik…</translation>
    </message>
    <message>
        <source>Choose a file to import</source>
        <translation>Wybierz plik do zaimportowania</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabele</translation>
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
        <source>Select a table to see its lineage</source>
        <translation>Wybierz tabelę, aby zobaczyć jej powiązania</translation>
    </message>
    <message>
        <source>Double-click a schema to see what is in it.</source>
        <translation>Kliknij schemat dwukrotnie, aby zobaczyć jego zawartość.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Harmonogram</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>Źródła</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Odbiorcy</translation>
    </message>
</context>
<context>
    <name>LoadWording</name>
    <message>
        <source>In the last 14 days</source>
        <translation>W ciągu ostatnich 14 dni</translation>
    </message>
    <message>
        <source>%1 in all. The oldest file has waited %2.</source>
        <translation>Łącznie %1. Najstarszy plik czeka od %2.</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Załadowano</translation>
    </message>
    <message>
        <source>Partly loaded</source>
        <translation>Załadowano częściowo</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Wiersz %1, kolumna %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>Paused. New files wait until it is resumed.</source>
        <translation>Wstrzymany. Nowe pliki czekają na wznowienie.</translation>
    </message>
    <message>
        <source>The pipe cannot load anything.</source>
        <translation>Potok nie może niczego załadować.</translation>
    </message>
    <message>
        <source>The latest load had an error. The pipe goes on with other files.</source>
        <translation>W ostatnim ładowaniu wystąpił błąd. Potok nadal ładuje inne pliki.</translation>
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
    <name>LoadsTab</name>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>Oczekiwanie</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Błędy</translation>
    </message>
    <message>
        <source>Files loaded</source>
        <translation>Załadowane pliki</translation>
    </message>
    <message>
        <source>Files failed</source>
        <translation>Pliki z błędem</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Zaległości</translation>
    </message>
    <message>
        <source>Loads to show</source>
        <translation>Ładowania do pokazania</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Z błędami</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Ładowania</translation>
    </message>
    <message>
        <source>No file has had an error</source>
        <translation>W żadnym pliku nie było błędu</translation>
    </message>
    <message>
        <source>Nothing has been loaded yet</source>
        <translation>Nic jeszcze nie załadowano</translation>
    </message>
    <message>
        <source>Load the files already there</source>
        <translation>Załaduj pliki, które już są</translation>
    </message>
    <message>
        <source>A pipe leaves alone the files that were in its stage before it was created.</source>
        <translation>Potok pomija pliki, które były w obszarze przejściowym przed jego utworzeniem.</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Only the latest %1 are listed.</source>
        <translation>Lista obejmuje tylko ostatnie: %1.</translation>
    </message>
</context>
<context>
    <name>MembersCard</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Zawartość</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Nic tu jeszcze nie ma</translation>
    </message>
</context>
<context>
    <name>MessagesTab</name>
    <message>
        <source>Messages</source>
        <translation>Komunikaty</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Utworzono</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Wiadomość</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Próby</translation>
    </message>
    <message>
        <source>Will be tried again</source>
        <translation>Zostanie ponowiona</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Niewysłana</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Dostarczona</translation>
    </message>
    <message>
        <source>No message so far</source>
        <translation>Na razie brak wiadomości</translation>
    </message>
    <message>
        <source>Sending is off in this workspace, so messages are only recorded.</source>
        <translation>Wysyłanie jest wyłączone w tym obszarze roboczym, więc wiadomości są tylko zapisywane.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Zmień…</translation>
    </message>
</context>
<context>
    <name>ModeCard</name>
    <message>
        <source>Refused</source>
        <translation>Odrzucona</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>Tryb odświeżania</translation>
    </message>
    <message>
        <source>In Snowflake</source>
        <translation>W Snowflake</translation>
    </message>
    <message>
        <source>Each refresh works only on what has changed in the sources.</source>
        <translation>Każde odświeżenie przetwarza tylko to, co zmieniło się w źródłach.</translation>
    </message>
    <message>
        <source>Each refresh recomputes the whole query, as its definition asks.</source>
        <translation>Każde odświeżenie przelicza całe zapytanie, zgodnie z definicją.</translation>
    </message>
    <message>
        <source>See line %1 of the definition.</source>
        <translation>Zobacz wiersz %1 definicji.</translation>
    </message>
    <message>
        <source>Snowflake would refresh it in this mode.</source>
        <translation>Snowflake odświeżałby ją w tym trybie.</translation>
    </message>
</context>
<context>
    <name>Money</name>
    <message>
        <source>%1 credits</source>
        <comment>a number with decimals</comment>
        <translation>%1 kredytu</translation>
    </message>
</context>
<context>
    <name>MonitoringPane</name>
    <message>
        <source>Kind of object</source>
        <translation>Rodzaj obiektu</translation>
    </message>
</context>
<context>
    <name>NewWorkspace</name>
    <message>
        <source>New workspace</source>
        <translation>Nowy obszar roboczy</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Utwórz</translation>
    </message>
    <message>
        <source>Run on a simulated clock</source>
        <translation>Użyj zegara symulowanego</translation>
    </message>
    <message>
        <source>Time then stands still until you skip ahead, so a week of lag and cost takes moments.</source>
        <translation>Czas stoi wtedy w miejscu, dopóki go nie przesuniesz, więc tydzień opóźnień i kosztów zajmuje chwilę.</translation>
    </message>
    <message>
        <source>A workspace is a folder that holds your tables, their history and your worksheets.</source>
        <translation>Obszar roboczy to folder z tabelami, ich historią i arkuszami SQL.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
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
    <name>ObjectsPanel</name>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Leave this workspace?</source>
        <translation>Opuścić ten obszar roboczy?</translation>
    </message>
    <message>
        <source>Running statements will be stopped, and open transactions rolled back.</source>
        <translation>Trwające instrukcje zostaną zatrzymane, a otwarte transakcje wycofane.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Opuść</translation>
    </message>
    <message>
        <source>Choose a workspace, or an empty folder for a new one</source>
        <translation>Wybierz obszar roboczy lub pusty folder na nowy</translation>
    </message>
    <message>
        <source>Choose a refresh history, and a graph history if you have one</source>
        <translation>Wybierz historię odświeżeń i, jeśli ją masz, historię grafu</translation>
    </message>
    <message>
        <source>Exported results</source>
        <translation>Wyeksportowane wyniki</translation>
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
        <source>Why it is suspended: %1</source>
        <translation>Powód wstrzymania: %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Źródło</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tryb</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Zmiany od</translation>
    </message>
    <message>
        <source>Stale after</source>
        <translation>Ważny do</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Harmonogram</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Ostatni przebieg</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>Następny przebieg</translation>
    </message>
    <message>
        <source>It is transient, so it has no Fail-safe.</source>
        <translation>To obiekt przejściowy, więc nie ma okresu Fail-safe.</translation>
    </message>
    <message>
        <source>Only the session that made it can use it, and it ends with that session.</source>
        <translation>Tego obiektu może używać tylko sesja, która go utworzyła, i znika on razem z nią.</translation>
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
    <message>
        <source>Write your own in Worksheet, or drop a file here to import it. The sample opens in a workspace of its own.</source>
        <translation>Napisz własne w Arkuszu SQL albo upuść tu plik, aby go zaimportować. Przykład otwiera się w osobnym obszarze roboczym.</translation>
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
    <message>
        <source>Worksheet</source>
        <translation>Arkusz SQL</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Koszty</translation>
    </message>
</context>
<context>
    <name>PipesModel</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Zaległości</translation>
    </message>
    <message>
        <source>Last load</source>
        <translation>Ostatnie ładowanie</translation>
    </message>
    <message>
        <source>Files loaded</source>
        <translation>Załadowane pliki</translation>
    </message>
    <message>
        <source>Files failed</source>
        <translation>Pliki z błędem</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Źródło</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Open the loads</source>
        <translation>Otwórz ładowania</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>No plan yet</source>
        <translation>Nie ma jeszcze planu</translation>
    </message>
    <message>
        <source>Queries, CREATE DYNAMIC TABLE and ALTER DYNAMIC TABLE … REFRESH have one.</source>
        <translation>Mają go zapytania, CREATE DYNAMIC TABLE i ALTER DYNAMIC TABLE … REFRESH.</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Etap %1</translation>
    </message>
    <message>
        <source>Reads from</source>
        <translation>Czyta z</translation>
    </message>
    <message>
        <source>Each refresh</source>
        <translation>Każde odświeżenie</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Powód</translation>
    </message>
</context>
<context>
    <name>PlanView</name>
    <message>
        <source>no change</source>
        <translation>bez zmian</translation>
    </message>
    <message>
        <source>Read %1, wrote %2</source>
        <translation>Odczyt: %1, zapis: %2</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Etap %1</translation>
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
    <message>
        <source>As of %1</source>
        <translation>Stan na %1</translation>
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
        <source>Select a refresh to see what it did.</source>
        <translation>Wybierz odświeżenie, aby zobaczyć jego przebieg.</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>The statement was stopped.</source>
        <translation>Instrukcja została zatrzymana.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Eksportowanie…</translation>
    </message>
    <message>
        <source>Results appear here</source>
        <translation>Tutaj pojawią się wyniki</translation>
    </message>
    <message>
        <source>%1 runs the statement at the cursor, or the selection.</source>
        <translation>%1 wykonuje instrukcję pod kursorem lub zaznaczenie.</translation>
    </message>
    <message>
        <source>This is too much for the clipboard.</source>
        <translation>To za dużo dla schowka.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message numerus="yes">
        <source>%n later statement(s) did not run.</source>
        <translation>
            <numerusform>Nie wykonano %n dalszej instrukcji.</numerusform>
            <numerusform>Nie wykonano %n dalszych instrukcji.</numerusform>
            <numerusform>Nie wykonano %n dalszych instrukcji.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result stops at the limit of %1. There may be more.</source>
        <translation>Wynik kończy się na limicie: %1. Może ich być więcej.</translation>
    </message>
    <message numerus="yes">
        <source>%n notice(s)</source>
        <translation>
            <numerusform>%n uwaga</numerusform>
            <numerusform>%n uwagi</numerusform>
            <numerusform>%n uwag</numerusform>
        </translation>
    </message>
    <message>
        <source>These rows are no longer held. Run the statement again.</source>
        <translation>Tych wierszy nie ma już w pamięci. Wykonaj instrukcję ponownie.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Skoroszyt programu Excel</translation>
    </message>
    <message>
        <source>Export the result</source>
        <translation>Eksportuj wynik</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) that a spreadsheet would take for a formula now start with an apostrophe. Excel and JSON files keep them unchanged.</source>
        <translation>
            <numerusform>%n wartość, którą arkusz kalkulacyjny wziąłby za formułę, zaczyna się teraz od apostrofu. Pliki Excel i JSON zachowują ją bez zmian.</numerusform>
            <numerusform>%n wartości, które arkusz kalkulacyjny wziąłby za formuły, zaczynają się teraz od apostrofu. Pliki Excel i JSON zachowują je bez zmian.</numerusform>
            <numerusform>%n wartości, które arkusz kalkulacyjny wziąłby za formuły, zaczyna się teraz od apostrofu. Pliki Excel i JSON zachowują je bez zmian.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>Wyeksportowano %1 do %2</translation>
    </message>
    <message>
        <source>The result could not be exported.</source>
        <translation>Nie udało się wyeksportować wyniku.</translation>
    </message>
</context>
<context>
    <name>RoutineWording</name>
    <message>
        <source>In the graph of %1</source>
        <translation>W grafie %1</translation>
    </message>
    <message>
        <source>On new data</source>
        <translation>Po nowych danych</translation>
    </message>
    <message>
        <source>Serverless</source>
        <translation>Bezserwerowo</translation>
    </message>
    <message>
        <source>Found nothing</source>
        <translation>Nic nie wykryto</translation>
    </message>
    <message>
        <source>New data</source>
        <translation>Nowe dane</translation>
    </message>
    <message>
        <source>Another attempt</source>
        <translation>Kolejna próba</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardowy</translation>
    </message>
    <message>
        <source>Append only</source>
        <translation>Tylko dopisania</translation>
    </message>
    <message>
        <source>Insert only</source>
        <translation>Tylko wstawienia</translation>
    </message>
    <message>
        <source>Its changes are lost. Create the stream again.</source>
        <translation>Zmiany przepadły. Utwórz strumień ponownie.</translation>
    </message>
    <message>
        <source>The stream cannot be read.</source>
        <translation>Nie można odczytać strumienia.</translation>
    </message>
    <message>
        <source>Its changes will be lost unless they are consumed by %1.</source>
        <translation>Zmiany przepadną, jeśli nie zostaną pobrane do %1.</translation>
    </message>
    <message>
        <source>Failures have suspended it. Fix the cause, then resume it.</source>
        <translation>Wstrzymano po błędach. Usuń przyczynę, a potem wznów.</translation>
    </message>
    <message>
        <source>Its last run failed.</source>
        <translation>Ostatni przebieg się nie powiódł.</translation>
    </message>
    <message>
        <source>Suspended. It runs by itself once it is resumed.</source>
        <translation>Wstrzymano. Po wznowieniu uruchamia się samoczynnie.</translation>
    </message>
    <message>
        <source>Its graph starts with %1, which is suspended.</source>
        <translation>Jego graf zaczyna się od zadania %1, które jest wstrzymane.</translation>
    </message>
</context>
<context>
    <name>RoutinesModel</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Harmonogram</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Ostatnie przebiegi</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Ostatni przebieg</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>Następny przebieg</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schemat</translation>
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
    <name>RunsTab</name>
    <message>
        <source>Runs to show</source>
        <translation>Przebiegi do pokazania</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Z błędami</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Przebiegi</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Scheduled for</source>
        <translation>Zaplanowano na</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Wyzwalacz</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Próba</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Zwrócona wartość</translation>
    </message>
    <message>
        <source>No run has failed</source>
        <translation>Żaden przebieg nie zakończył się błędem</translation>
    </message>
    <message>
        <source>It has not run yet</source>
        <translation>Nie było jeszcze przebiegu</translation>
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
        <translation>Wszystkie bazy</translation>
    </message>
    <message>
        <source>All schemas</source>
        <translation>Wszystkie schematy</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>Zaznaczono: %Ln</numerusform>
            <numerusform>Zaznaczono: %Ln</numerusform>
            <numerusform>Zaznaczono: %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ServerControl</name>
    <message>
        <source>Client of another program</source>
        <translation>Klient innego programu</translation>
    </message>
    <message>
        <source>Server off</source>
        <translation>Serwer wyłączony</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serwer</translation>
    </message>
    <message>
        <source>Any that is free</source>
        <translation>Dowolny wolny</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>The password is the workspace&apos;s token, which is in</source>
        <translation>Hasłem jest token obszaru roboczego, który znajduje się w</translation>
    </message>
    <message>
        <source>Copy the token</source>
        <translation>Kopiuj token</translation>
    </message>
    <message>
        <source>The token could not be read.</source>
        <translation>Nie udało się odczytać tokenu.</translation>
    </message>
    <message>
        <source>Server on</source>
        <translation>Serwer włączony</translation>
    </message>
    <message>
        <source>Another window or “freshet serve” has this workspace open. That program runs this window&apos;s statements and the refreshes, and only it can be the server.</source>
        <translation>Ten obszar roboczy jest otwarty w innym oknie lub przez „freshet serve”. Tamten program wykonuje instrukcje tego okna oraz odświeżenia i tylko on może być serwerem.</translation>
    </message>
    <message>
        <source>While the server is on, Snowflake&apos;s drivers and dbt can connect from this computer, with any account and user name. It stops when the workspace closes.</source>
        <translation>Gdy serwer jest włączony, sterowniki Snowflake i dbt mogą się łączyć z tego komputera, z dowolną nazwą konta i użytkownika. Serwer kończy pracę po zamknięciu obszaru roboczego.</translation>
    </message>
    <message>
        <source>Their SQL can reach no folder of this computer.</source>
        <translation>Ich SQL nie ma dostępu do żadnego folderu na tym komputerze.</translation>
    </message>
    <message>
        <source>Their SQL can reach these folders: %1</source>
        <translation>Ich SQL ma dostęp do tych folderów: %1</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Wyłącz</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Włącz</translation>
    </message>
    <message>
        <source>Server…</source>
        <translation>Serwer…</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Notify me when a table fails</source>
        <translation>Powiadamiaj o błędach tabel</translation>
    </message>
    <message>
        <source>Keep refreshing from the tray when the window is closed</source>
        <translation>Po zamknięciu okna odświeżaj dalej z zasobnika systemowego</translation>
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
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Strefa czasowa</translation>
    </message>
    <message>
        <source>This desktop shows no tray now, so closing the window quits.</source>
        <translation>Ten pulpit nie ma teraz zasobnika, więc zamknięcie okna kończy program.</translation>
    </message>
    <message>
        <source>Prices in this workspace</source>
        <translation>Ceny w tym obszarze roboczym</translation>
    </message>
    <message>
        <source>A credit</source>
        <translation>Jeden kredyt</translation>
    </message>
    <message>
        <source>A terabyte for a month</source>
        <translation>Terabajt na miesiąc</translation>
    </message>
    <message>
        <source>Cloud services, credits an hour</source>
        <translation>Usługi chmury, kredyty na godz.</translation>
    </message>
    <message>
        <source>Costs are estimates, in the currency of these prices. A change also reprices the past.</source>
        <translation>Koszty są szacunkami w walucie tych cen. Zmiana przelicza także przeszłość.</translation>
    </message>
    <message>
        <source>The prices could not be read.</source>
        <translation>Nie udało się odczytać cen.</translation>
    </message>
</context>
<context>
    <name>SheetView</name>
    <message>
        <source>Write SQL here, and end each statement with a semicolon.</source>
        <translation>Wpisz tutaj SQL i zakończ każdą instrukcję średnikiem.</translation>
    </message>
</context>
<context>
    <name>StatementDialog</name>
    <message>
        <source>Open in a worksheet</source>
        <translation>Otwórz w arkuszu SQL</translation>
    </message>
    <message>
        <source>SQL that will run</source>
        <translation>SQL do wykonania</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Na razie brak.</translation>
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
    <name>StorageCard</name>
    <message>
        <source>Storage</source>
        <translation>Magazyn</translation>
    </message>
    <message>
        <source>No Time Travel</source>
        <translation>Bez Time Travel</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of Time Travel</source>
        <translation>
            <numerusform>%n dzień Time Travel</numerusform>
            <numerusform>%n dni Time Travel</numerusform>
            <numerusform>%n dni Time Travel</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StorageList</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Miesięcznie</translation>
    </message>
    <message>
        <source>%1 (dropped)</source>
        <translation>%1 (usunięta)</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Magazyn</translation>
    </message>
</context>
<context>
    <name>StorageSplit</name>
    <message>
        <source>The rows that there are now.</source>
        <translation>Obecne wiersze.</translation>
    </message>
    <message>
        <source>Old and dropped rows that AT and UNDROP still reach.</source>
        <translation>Stare i usunięte wiersze, do których sięgają jeszcze AT i UNDROP.</translation>
    </message>
    <message>
        <source>Old and dropped rows that are kept for 7 more days, for recovery.</source>
        <translation>Stare i usunięte wiersze, przechowywane jeszcze 7 dni na wypadek odzyskiwania.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktywne</translation>
    </message>
    <message>
        <source>Time Travel</source>
        <translation>Time Travel</translation>
    </message>
    <message>
        <source>Fail-safe</source>
        <translation>Fail-safe</translation>
    </message>
    <message>
        <source>An estimate, before compression.</source>
        <translation>Wartość szacunkowa, przed kompresją.</translation>
    </message>
</context>
<context>
    <name>StreamsModel</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Źródło</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Zmiany od</translation>
    </message>
    <message>
        <source>Stale after</source>
        <translation>Ważny do</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tryb</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schemat</translation>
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
</context>
<context>
    <name>TimeRange</name>
    <message>
        <source>Time range</source>
        <translation>Zakres czasu</translation>
    </message>
    <message>
        <source>1h</source>
        <translation>1 h</translation>
    </message>
    <message>
        <source>24h</source>
        <translation>24 h</translation>
    </message>
    <message>
        <source>7d</source>
        <translation>7 d</translation>
    </message>
    <message>
        <source>30d</source>
        <translation>30 d</translation>
    </message>
</context>
<context>
    <name>WebhookDialog</name>
    <message>
        <source>Tell Slack or Teams</source>
        <translation>Powiadamiaj Slack lub Teams</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>When a refresh fails</source>
        <translation>Gdy odświeżenie się nie powiedzie</translation>
    </message>
    <message>
        <source>When a table is behind its target lag</source>
        <translation>Gdy tabela przekroczy docelowe opóźnienie</translation>
    </message>
    <message>
        <source>Let this workspace send messages</source>
        <translation>Pozwól temu obszarowi roboczemu wysyłać wiadomości</translation>
    </message>
    <message>
        <source>Save and send a test</source>
        <translation>Zapisz i wyślij test</translation>
    </message>
    <message>
        <source>One message goes out for each incident, and one when it is over.</source>
        <translation>Jedna wiadomość wychodzi przy każdym incydencie i jedna po jego zakończeniu.</translation>
    </message>
    <message>
        <source>Address of the channel&apos;s incoming webhook or workflow</source>
        <translation>Adres webhooka przychodzącego lub przepływu pracy kanału</translation>
    </message>
    <message>
        <source>This switch also holds for the alerts and integrations of your own scripts. While it is off, messages are only recorded.</source>
        <translation>To ustawienie dotyczy też alertów i integracji z Twoich skryptów. Gdy jest wyłączone, wiadomości są tylko zapisywane.</translation>
    </message>
    <message>
        <source>The one that is stored, at %1</source>
        <translation>Zapisany adres, w domenie %1</translation>
    </message>
    <message>
        <source>Paste the whole address, from https:// to its end.</source>
        <translation>Wklej cały adres, od https:// do końca.</translation>
    </message>
    <message>
        <source>It is kept as a secret, out of query history and worksheets.</source>
        <translation>Jest przechowywany jako sekret, poza historią zapytań i arkuszami.</translation>
    </message>
    <message>
        <source>This is a test from Freshet.</source>
        <translation>To jest test z programu Freshet.</translation>
    </message>
    <message>
        <source>Sending is off in this workspace, so messages are only recorded.</source>
        <translation>Wysyłanie jest wyłączone w tym obszarze roboczym, więc wiadomości są tylko zapisywane.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Snowflake&apos;s Dynamic Tables on your own machine.</source>
        <translation>Dynamic Tables ze Snowflake na własnym komputerze.</translation>
    </message>
    <message>
        <source>Explore a live shop, break a table and find the cause.</source>
        <translation>Poznaj działający sklep, zepsuj tabelę i znajdź przyczynę.</translation>
    </message>
    <message>
        <source>Start empty, and run your own scripts.</source>
        <translation>Zacznij od zera i uruchom własne skrypty.</translation>
    </message>
    <message>
        <source>Carry on in a folder that you made before.</source>
        <translation>Wróć do utworzonego wcześniej folderu.</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>Nie udało się otworzyć obszaru roboczego</translation>
    </message>
    <message>
        <source>Simulated clock</source>
        <translation>Zegar symulowany</translation>
    </message>
    <message>
        <source>Recent workspaces</source>
        <translation>Ostatnie obszary robocze</translation>
    </message>
    <message>
        <source>The history could not be read</source>
        <translation>Nie udało się odczytać historii</translation>
    </message>
</context>
<context>
    <name>WhatIfCard</name>
    <message>
        <source>Apply</source>
        <translation>Zastosuj</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>Docelowe opóźnienie</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Symulacja</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Teraz</translation>
    </message>
    <message>
        <source>With this lag</source>
        <translation>Po zmianie</translation>
    </message>
    <message>
        <source>Workspace cost</source>
        <translation>Koszt całości</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>Odświeżenia</translation>
    </message>
    <message>
        <source>Peak lag</source>
        <translation>Maks. opóźnienie</translation>
    </message>
    <message>
        <source>Select a dynamic table to try another lag</source>
        <translation>Wybierz tabelę dynamiczną, aby wypróbować inne opóźnienie</translation>
    </message>
    <message>
        <source>Slide to replay this time range with another lag.</source>
        <translation>Przesuń, aby odtworzyć ten okres z innym opóźnieniem.</translation>
    </message>
    <message>
        <source>It would have cost about the same.</source>
        <translation>Koszt byłby mniej więcej taki sam.</translation>
    </message>
    <message>
        <source>It would have saved about %1.</source>
        <translation>Oszczędność wyniosłaby około %1.</translation>
    </message>
    <message>
        <source>It would have cost about %1 more.</source>
        <translation>Koszt byłby wyższy o około %1.</translation>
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
        <translation>Obszar przejściowy</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Obszary przejściowe</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Potok</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Potoki</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>Format pliku</translation>
    </message>
    <message>
        <source>File formats</source>
        <translation>Formaty plików</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Wstrzymany</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Działa</translation>
    </message>
    <message>
        <source>Past its target lag. A refresh is under way.</source>
        <translation>Docelowe opóźnienie przekroczone. Trwa odświeżanie.</translation>
    </message>
    <message>
        <source>Past its target lag, because its last refresh was cancelled.</source>
        <translation>Docelowe opóźnienie przekroczone, bo ostatnie odświeżenie anulowano.</translation>
    </message>
    <message>
        <source>Past its target lag, with nothing failing. It waits for its next refresh.</source>
        <translation>Docelowe opóźnienie przekroczone bez żadnego błędu. Tabela czeka na następne odświeżenie.</translation>
    </message>
    <message>
        <source>External table</source>
        <translation>Tabela zewnętrzna</translation>
    </message>
    <message>
        <source>External tables</source>
        <translation>Tabele zewnętrzne</translation>
    </message>
    <message>
        <source>Materialized view</source>
        <translation>Widok zmaterializowany</translation>
    </message>
    <message>
        <source>Materialized views</source>
        <translation>Widoki zmaterializowane</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Strumień</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Strumienie</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alert</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alerty</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Procedura</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Procedury</translation>
    </message>
    <message>
        <source>Masking policy</source>
        <translation>Polityka maskowania</translation>
    </message>
    <message>
        <source>Masking policies</source>
        <translation>Polityki maskowania</translation>
    </message>
    <message>
        <source>Row access policy</source>
        <translation>Polityka dostępu do wierszy</translation>
    </message>
    <message>
        <source>Row access policies</source>
        <translation>Polityki dostępu do wierszy</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tagi</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Sekret</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Sekrety</translation>
    </message>
    <message>
        <source>Integration</source>
        <translation>Integracja</translation>
    </message>
    <message>
        <source>Integrations</source>
        <translation>Integracje</translation>
    </message>
    <message>
        <source>External volume</source>
        <translation>Wolumin zewnętrzny</translation>
    </message>
    <message>
        <source>External volumes</source>
        <translation>Woluminy zewnętrzne</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Przeterminowany</translation>
    </message>
    <message>
        <source>Triggered</source>
        <translation>Wyzwolony</translation>
    </message>
    <message>
        <source>Executing</source>
        <translation>W trakcie</translation>
    </message>
    <message>
        <source>Has changes</source>
        <translation>Ma zmiany</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Włączone</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Transient table</source>
        <translation>Tabela przejściowa</translation>
    </message>
    <message>
        <source>Temporary table</source>
        <translation>Tabela tymczasowa</translation>
    </message>
    <message>
        <source>Hybrid table</source>
        <translation>Tabela hybrydowa</translation>
    </message>
    <message>
        <source>Event table</source>
        <translation>Tabela zdarzeń</translation>
    </message>
    <message>
        <source>Iceberg table</source>
        <translation>Tabela Iceberg</translation>
    </message>
    <message>
        <source>Target unknown</source>
        <translation>Cel nieznany</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Export to CSV or JSON instead.</source>
        <translation>Wyeksportuj do CSV lub JSON.</translation>
    </message>
    <message>
        <source>The result has more rows or columns than a workbook holds.</source>
        <translation>Wynik ma więcej wierszy lub kolumn, niż mieści skoroszyt.</translation>
    </message>
    <message>
        <source>A value is longer than a workbook’s cell holds.</source>
        <translation>Wartość jest dłuższa, niż mieści komórka skoroszytu.</translation>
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
    <name>freshet::ui::ChartDeck</name>
    <message>
        <source>Chart</source>
        <translation>Wykres</translation>
    </message>
</context>
<context>
    <name>freshet::ui::CostSummary</name>
    <message>
        <source>Estimated total</source>
        <translation>Szacowana suma</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Obliczenia</translation>
    </message>
    <message>
        <source>Cloud services</source>
        <translation>Usługi w chmurze</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Magazyn</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>Odświeżenia</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Od %1</translation>
    </message>
    <message>
        <source>Estimated cost</source>
        <translation>Szacowany koszt</translation>
    </message>
    <message>
        <source>Refresh time</source>
        <translation>Czas odświeżania</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Koszt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Estimates of Snowflake&apos;s bill, from run times on this machine, at %1 a credit and %2 a TB a month.</source>
        <translation>Szacunek rachunku Snowflake według czasów na tym komputerze: %1 za kredyt i %2 za TB miesięcznie.</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 bezczynnie</translation>
    </message>
    <message>
        <source>A warehouse is billed until it suspends, also while it waits.</source>
        <translation>Za hurtownię płaci się do jej wstrzymania, także gdy czeka.</translation>
    </message>
    <message>
        <source>Billed only above a tenth of the day&apos;s compute.</source>
        <translation>Płatne tylko powyżej jednej dziesiątej dziennych obliczeń.</translation>
    </message>
    <message>
        <source>%1 of work</source>
        <translation>%1 pracy</translation>
    </message>
    <message>
        <source>Refreshes that found no new data need no warehouse, and are left out.</source>
        <translation>Odświeżenia bez nowych danych nie potrzebują hurtowni i nie są liczone.</translation>
    </message>
</context>
<context>
    <name>freshet::ui::DurationField</name>
    <message>
        <source>Unit</source>
        <translation>Jednostka</translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>sekunda</numerusform>
            <numerusform>sekundy</numerusform>
            <numerusform>sekund</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>minute(s)</source>
        <translation>
            <numerusform>minuta</numerusform>
            <numerusform>minuty</numerusform>
            <numerusform>minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hour(s)</source>
        <translation>
            <numerusform>godzina</numerusform>
            <numerusform>godziny</numerusform>
            <numerusform>godzin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s)</source>
        <translation>
            <numerusform>dzień</numerusform>
            <numerusform>dni</numerusform>
            <numerusform>dni</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatyczny</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Editor</name>
    <message>
        <source>SQL editor</source>
        <translation>Edytor SQL</translation>
    </message>
</context>
<context>
    <name>freshet::ui::FailureWatch</name>
    <message>
        <source>%1 failed</source>
        <translation>Błąd: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n new failure(s)</source>
        <translation>
            <numerusform>%n nowy błąd</numerusform>
            <numerusform>%n nowe błędy</numerusform>
            <numerusform>%n nowych błędów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>freshet::ui::FolderField</name>
    <message>
        <source>Browse…</source>
        <translation>Przeglądaj…</translation>
    </message>
    <message>
        <source>Give the whole path of a folder.</source>
        <translation>Podaj pełną ścieżkę folderu.</translation>
    </message>
    <message>
        <source>This is a workspace already.</source>
        <translation>To już jest obszar roboczy.</translation>
    </message>
    <message>
        <source>The folder must be new or empty.</source>
        <translation>Folder musi być nowy lub pusty.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
</context>
<context>
    <name>freshet::ui::LagChart</name>
    <message>
        <source>Target %1</source>
        <translation>Cel %1</translation>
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
    <message>
        <source>&amp;Worksheet</source>
        <translation>&amp;Arkusz SQL</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Zegar</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>Nowy obszar roboczy…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Otwórz ostatnie</translation>
    </message>
    <message>
        <source>Close workspace</source>
        <translation>Zamknij obszar roboczy</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ustawienia…</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>W panelu %1</translation>
    </message>
    <message>
        <source>Open Snowflake history…</source>
        <translation>Otwórz historię Snowflake…</translation>
    </message>
</context>
<context>
    <name>freshet::ui::MomentBar</name>
    <message>
        <source>Moment</source>
        <translation>Chwila</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Teraz</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>W przeszłości</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1 temu</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Output</name>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Instrukcja</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Komunikaty</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Wyjście</translation>
    </message>
    <message>
        <source>Fetch all</source>
        <translation>Pobierz wszystko</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>Przejdź do wiersza %1</translation>
    </message>
    <message>
        <source>Statement %1 of %2</source>
        <translation>Instrukcja %1 z %2</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Wykonywanie</translation>
    </message>
</context>
<context>
    <name>freshet::ui::ReadingFields</name>
    <message>
        <source>Sheet</source>
        <translation>Arkusz</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodowanie</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separator</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Przecinek</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Średnik</translation>
    </message>
    <message>
        <source>Tab character</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Kreska pionowa</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Cudzysłów</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Znak dziesiętny</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Kolejność daty</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Najpierw dzień</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Najpierw miesiąc</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Najpierw rok</translation>
    </message>
    <message>
        <source>Rows to skip</source>
        <translation>Pomiń wiersze</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>Wiersze nagłówka</translation>
    </message>
    <message>
        <source>Footer rows</source>
        <translation>Wiersze stopki</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>Auto: %1</translation>
    </message>
</context>
<context>
    <name>freshet::ui::ResultGrid</name>
    <message>
        <source>Results</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Copy with headings</source>
        <translation>Kopiuj z nagłówkami</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Zaznacz wszystko</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Sortuj według tej kolumny</translation>
    </message>
    <message>
        <source>Show the whole value</source>
        <translation>Pokaż całą wartość</translation>
    </message>
</context>
<context>
    <name>freshet::ui::RunCharts</name>
    <message>
        <source>Duration</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Rows changed</source>
        <translation>Zmienione wiersze</translation>
    </message>
    <message>
        <source>Inserted</source>
        <translation>Wstawione</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Usunięte</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Opóźnienie</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
</context>
<context>
    <name>freshet::ui::SheetTabs</name>
    <message>
        <source>Worksheets</source>
        <translation>Arkusze SQL</translation>
    </message>
    <message>
        <source>Close worksheet</source>
        <translation>Zamknij arkusz</translation>
    </message>
    <message>
        <source>Rename the worksheet</source>
        <translation>Zmień nazwę arkusza</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień nazwę</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Its SQL will be deleted.</source>
        <translation>Jego SQL zostanie usunięty.</translation>
    </message>
    <message>
        <source>Its running statement will be stopped.</source>
        <translation>Trwająca instrukcja zostanie zatrzymana.</translation>
    </message>
    <message>
        <source>Its open transaction will be rolled back.</source>
        <translation>Otwarta transakcja zostanie wycofana.</translation>
    </message>
    <message>
        <source>Close %1?</source>
        <translation>Zamknąć %1?</translation>
    </message>
    <message>
        <source>Open a SQL file</source>
        <translation>Otwórz plik SQL</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Nie udało się otworzyć pliku.</translation>
    </message>
    <message>
        <source>It is too large to edit. Run it with freshet sql.</source>
        <translation>Jest za duży do edycji. Uruchom go poleceniem freshet sql.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8.</source>
        <translation>To nie jest tekst w UTF-8.</translation>
    </message>
    <message>
        <source>Save as a SQL file</source>
        <translation>Zapisz jako plik SQL</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Nie udało się zapisać pliku.</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Sheets</name>
    <message>
        <source>Query %1</source>
        <translation>Zapytanie %1</translation>
    </message>
</context>
<context>
    <name>freshet::ui::TimeChart</name>
    <message>
        <source>MMM d</source>
        <comment>a date</comment>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Tray</name>
    <message>
        <source>Show Freshet</source>
        <translation>Pokaż Freshet</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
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
        <source>Go to cause</source>
        <translation>Przejdź do przyczyny</translation>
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
        <translation>Anuluj odświeżanie</translation>
    </message>
    <message>
        <source>New dynamic table…</source>
        <translation>Nowa tabela dynamiczna…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Zmień…</translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Query in a worksheet</source>
        <translation>Odpytaj w arkuszu SQL</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Wstrzymaj</translation>
    </message>
    <message>
        <source>Dropped objects…</source>
        <translation>Usunięte obiekty…</translation>
    </message>
    <message>
        <source>Tell Slack or Teams…</source>
        <translation>Powiadamiaj Slack lub Teams…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Wykonaj</translation>
    </message>
    <message>
        <source>Cancel the run</source>
        <translation>Anuluj przebieg</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Utwórz kopię zapasową…</translation>
    </message>
</context>
<context>
    <name>freshet::ui::WorksheetPane</name>
    <message>
        <source>The worksheets could not be saved.</source>
        <translation>Nie udało się zapisać arkuszy.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Wykonaj</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>Wykonaj wszystko</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <translation>Pokaż plan</translation>
    </message>
    <message>
        <source>Export the result…</source>
        <translation>Eksportuj wynik…</translation>
    </message>
    <message>
        <source>Complete the word</source>
        <translation>Uzupełnij słowo</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>Dodaj lub usuń komentarz</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Znajdź i zamień</translation>
    </message>
    <message>
        <source>New worksheet</source>
        <translation>Nowy arkusz</translation>
    </message>
    <message>
        <source>Open a SQL file…</source>
        <translation>Otwórz plik SQL…</translation>
    </message>
    <message>
        <source>Save as a SQL file…</source>
        <translation>Zapisz jako plik SQL…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Zmień nazwę…</translation>
    </message>
    <message>
        <source>Close worksheet</source>
        <translation>Zamknij arkusz</translation>
    </message>
    <message>
        <source>Next worksheet</source>
        <translation>Następny arkusz</translation>
    </message>
    <message>
        <source>Previous worksheet</source>
        <translation>Poprzedni arkusz</translation>
    </message>
</context>
</TS>
