<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>About</name>
    <message>
        <source>About Freshet</source>
        <translation>À propos de Freshet</translation>
    </message>
    <message>
        <source>Snowflake&apos;s Dynamic Tables on your own machine.</source>
        <translation>Les Dynamic Tables de Snowflake sur votre propre machine.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3.</source>
        <translation>Logiciel libre sous licence publique générale GNU, version 3.</translation>
    </message>
    <message>
        <source>Show licences</source>
        <translation>Afficher les licences</translation>
    </message>
</context>
<context>
    <name>BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ColumnsTab</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Accepte NULL</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>DataPane</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graphe</translation>
    </message>
    <message>
        <source>Refresh History</source>
        <translation>Historique</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>This statement failed: %1</source>
        <translation>Cette instruction a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Building the sample shop…</source>
        <translation>Création de la boutique d’exemple…</translation>
    </message>
    <message>
        <source>Opening the workspace…</source>
        <translation>Ouverture de l’espace de travail…</translation>
    </message>
    <message>
        <source>Its history comes from real refreshes on a simulated clock.</source>
        <translation>Son historique provient de vraies actualisations, sur une horloge simulée.</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>Impossible d’ouvrir l’espace de travail</translation>
    </message>
    <message>
        <source>No workspace is open</source>
        <translation>Aucun espace de travail n’est ouvert</translation>
    </message>
    <message>
        <source>What is shown may be out of date.</source>
        <translation>L’affichage n’est peut-être plus à jour.</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Go to table</source>
        <translation>Aller à la table</translation>
    </message>
    <message>
        <source>Matching tables</source>
        <translation>Tables correspondantes</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Lignage</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>Amont</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Aval</translation>
    </message>
    <message>
        <source>The graph could not be laid out.</source>
        <translation>Impossible de disposer le graphe.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n résultat</numerusform>
            <numerusform>%n résultats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>Time range</source>
        <translation>Période</translation>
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
        <translation>7&#xa0;j</translation>
    </message>
    <message>
        <source>Current lag</source>
        <translation>Retard actuel</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Above target</source>
        <translation>Hors cible</translation>
    </message>
    <message>
        <source>Within target</source>
        <translation>Dans la cible</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>Actualisations</translation>
    </message>
    <message>
        <source>Lag Metrics</source>
        <translation>Mesures du retard</translation>
    </message>
    <message>
        <source>Only the latest %1 refreshes are shown.</source>
        <translation>Seules les %1 dernières actualisations sont affichées.</translation>
    </message>
    <message>
        <source>No refreshes in this time range</source>
        <translation>Aucune actualisation sur cette période</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Current lag</source>
        <translation>Retard actuel</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Reads from</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Lue par</translation>
    </message>
    <message>
        <source>Select a table to see its lineage</source>
        <translation>Sélectionnez une table pour voir son lignage</translation>
    </message>
</context>
<context>
    <name>Loader</name>
    <message>
        <source>This could not be loaded.</source>
        <translation>Le chargement a échoué.</translation>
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
        <translation>Rechercher un objet</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
</context>
<context>
    <name>ObjectsModel</name>
    <message>
        <source>Go to cause</source>
        <translation>Aller à la cause</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>Ouvrir l’exécution</translation>
    </message>
</context>
<context>
    <name>OverviewTab</name>
    <message>
        <source>Definition</source>
        <translation>Définition</translation>
    </message>
    <message>
        <source>Current lag</source>
        <translation>Retard actuel</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>Retard cible</translation>
    </message>
    <message>
        <source>Data as of</source>
        <translation>Données au</translation>
    </message>
    <message>
        <source>Last refresh</source>
        <translation>Dernière actualisation</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>Mode d’actualisation</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propriétaire</translation>
    </message>
    <message>
        <source>Why this refresh mode: %1</source>
        <translation>Raison de ce mode&#xa0;: %1</translation>
    </message>
    <message>
        <source>Each refresh works only on what has changed in the sources.</source>
        <translation>Chaque actualisation ne traite que ce qui a changé dans les sources.</translation>
    </message>
    <message>
        <source>Why it is suspended: %1</source>
        <translation>Raison de la suspension&#xa0;: %1</translation>
    </message>
    <message>
        <source>Each refresh recomputes the whole query, as its definition asks.</source>
        <translation>Chaque actualisation recalcule toute la requête, comme le demande sa définition.</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>No dynamic tables yet</source>
        <translation>Pas encore de table dynamique</translation>
    </message>
    <message>
        <source>Load sample</source>
        <translation>Charger l’exemple</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Suivi</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graphe</translation>
    </message>
</context>
<context>
    <name>PreviewTab</name>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Première page</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Last page</source>
        <translation>Dernière page</translation>
    </message>
    <message>
        <source>Rows %1–%2 of %3</source>
        <translation>Lignes %1 à %2 sur %3</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Aucune ligne</translation>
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
        <translation>Aucune source n’avait changé&#xa0;: aucune requête n’a été exécutée.</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>Read %1, wrote %2</source>
        <translation>Lecture&#xa0;: %1, écriture&#xa0;: %2</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Écriture&#xa0;: %1</translation>
    </message>
    <message>
        <source>Select a refresh to see what it did.</source>
        <translation>Sélectionnez une actualisation pour voir ce qu’elle a fait.</translation>
    </message>
</context>
<context>
    <name>RunsModel</name>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Data as of</source>
        <translation>Données au</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Déclencheur</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Filter by name</source>
        <translation>Filtrer par nom</translation>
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
        <translation>Toutes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation type="unfinished">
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
        <translation>Exécuté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Scheduler stopped</source>
        <translation>Planificateur arrêté</translation>
    </message>
    <message>
        <source>Simulated clock</source>
        <translation>Horloge simulée</translation>
    </message>
    <message>
        <source>Scheduler running</source>
        <translation>Planificateur en marche</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n en échec</numerusform>
            <numerusform>%n en échec</numerusform>
        </translation>
    </message>
    <message>
        <source>Updated %1</source>
        <translation>Mis à jour à %1</translation>
    </message>
    <message>
        <source>This statement failed: %1</source>
        <translation>Cette instruction a échoué&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TablesModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Lag / target</source>
        <translation>Retard / cible</translation>
    </message>
    <message>
        <source>Share of target</source>
        <translation>Part de la cible</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Exécutions récentes</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Data as of %1</source>
        <translation>Données au %1</translation>
    </message>
    <message numerus="yes">
        <source>%n recent run(s), of which failed: %1</source>
        <translation>
            <numerusform>%n exécution récente, dont en échec&#xa0;: %1</numerusform>
            <numerusform>%n exécutions récentes, dont en échec&#xa0;: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%1 row(s)</source>
        <translation>
            <numerusform>%1 ligne</numerusform>
            <numerusform>%1 lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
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
        <translation>%1&#xa0;j</translation>
    </message>
    <message>
        <source>%1ms</source>
        <comment>milliseconds</comment>
        <translation>%1&#xa0;ms</translation>
    </message>
    <message>
        <source>Downstream (%1)</source>
        <translation>Aval (%1)</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Aval</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Upstream failed</source>
        <translation>Échec en amont</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>En retard</translation>
    </message>
    <message>
        <source>Not filled yet</source>
        <translation>Pas encore remplie</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Suspendue</translation>
    </message>
    <message>
        <source>Not scheduled</source>
        <translation>Non planifiée</translation>
    </message>
    <message>
        <source>Refreshing</source>
        <translation>Actualisation</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>À jour</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulée</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Réussie</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de données</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>Dynamic table</source>
        <translation>Table dynamique</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Séquence</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Fonction</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Entrepôt</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Bases de données</translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation>Schémas</translation>
    </message>
    <message>
        <source>Dynamic tables</source>
        <translation>Tables dynamiques</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vues</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Séquences</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Fonctions</translation>
    </message>
    <message>
        <source>Warehouses</source>
        <translation>Entrepôts</translation>
    </message>
    <message>
        <source>No new data</source>
        <translation>Rien de nouveau</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>Incrémentiel</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Complet</translation>
    </message>
    <message>
        <source>Reinitialized</source>
        <translation>Réinitialisée</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>Planifiée</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuelle</translation>
    </message>
    <message>
        <source>Creation</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>By row</source>
        <translation>Par ligne</translation>
    </message>
    <message>
        <source>By key</source>
        <translation>Par clé</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>Table entière</translation>
    </message>
    <message>
        <source>Held back by %1, which is suspended.</source>
        <translation>Bloquée par %1, qui est suspendue.</translation>
    </message>
    <message>
        <source>Held back by %1, which failed.</source>
        <translation>Bloquée par %1, qui a échoué.</translation>
    </message>
    <message>
        <source>Suspended, and its last refresh failed. Fix the cause, then resume it.</source>
        <translation>Suspendue, et sa dernière actualisation a échoué. Corrigez la cause, puis reprenez.</translation>
    </message>
    <message>
        <source>Suspended. Scheduled refreshes start again when it is resumed.</source>
        <translation>Suspendue. Les actualisations planifiées recommenceront à sa reprise.</translation>
    </message>
    <message>
        <source>The last refresh failed. The table keeps its earlier rows.</source>
        <translation>La dernière actualisation a échoué. La table garde ses lignes précédentes.</translation>
    </message>
    <message>
        <source>Nothing schedules this table. It refreshes only when asked to.</source>
        <translation>Rien ne planifie cette table. Elle ne s’actualise qu’à la demande.</translation>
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
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Loading was cancelled.</source>
        <translation>Le chargement a été annulé.</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Canvas</name>
    <message>
        <source>Graph of dynamic tables and their sources</source>
        <translation>Graphe des tables dynamiques et de leurs sources</translation>
    </message>
</context>
<context>
    <name>freshet::ui::LagChart</name>
    <message>
        <source>Target %1</source>
        <translation>Cible %1</translation>
    </message>
    <message>
        <source>MMM d</source>
        <comment>a date</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Lag over time</source>
        <translation>Retard au fil du temps</translation>
    </message>
</context>
<context>
    <name>freshet::ui::MainWindow</name>
    <message>
        <source>Sample shop</source>
        <translation>Boutique d’exemple</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Open workspace…</source>
        <translation>Ouvrir un espace de travail…</translation>
    </message>
    <message>
        <source>Choose a workspace, or an empty folder for a new one</source>
        <translation>Choisissez un espace de travail, ou un dossier vide pour en créer un</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Go to table…</source>
        <translation>Aller à la table…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Next region</source>
        <translation>Zone suivante</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Table</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>&amp;Exemple</translation>
    </message>
    <message>
        <source>Break a table</source>
        <translation>Mettre une table en échec</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>La réparer</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>About Freshet</source>
        <translation>À propos de Freshet</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Workbench</name>
    <message>
        <source>Suspend</source>
        <translation>Suspendre</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Go to cause</source>
        <translation>Aller à la cause</translation>
    </message>
    <message>
        <source>Open in Data</source>
        <translation>Ouvrir dans Données</translation>
    </message>
    <message>
        <source>Show in Graph</source>
        <translation>Afficher dans le graphe</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Open sample</source>
        <translation>Ouvrir l’exemple</translation>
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
        <translation>Annuler</translation>
    </message>
</context>
</TS>
