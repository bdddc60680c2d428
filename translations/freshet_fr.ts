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
    <name>AccountHistory</name>
    <message>
        <source>Without a file of DYNAMIC_TABLE_GRAPH_HISTORY, definitions and suspensions are unknown, and the graph may lack sources.</source>
        <translation>Sans fichier de DYNAMIC_TABLE_GRAPH_HISTORY, les définitions et les suspensions sont inconnues, et des sources peuvent manquer au graphe.</translation>
    </message>
    <message>
        <source>The times have no zone, and are read as UTC.</source>
        <translation>Les heures n’ont pas de fuseau et sont lues en UTC.</translation>
    </message>
    <message>
        <source>Dropped tables that are left out: %1.</source>
        <translation>Tables supprimées qui sont omises : %1.</translation>
    </message>
    <message>
        <source>The history of a Snowflake account, from %1 to %2. Refreshes: %3.</source>
        <translation>Historique d’un compte Snowflake, du %1 au %2. Actualisations : %3.</translation>
    </message>
</context>
<context>
    <name>AdviceCard</name>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>The check found nothing to change.</source>
        <translation>La vérification n’a rien trouvé à changer.</translation>
    </message>
    <message>
        <source>List all in a worksheet</source>
        <translation>Tout lister dans une feuille</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Corriger…</translation>
    </message>
    <message>
        <source>Follow the advice for %1</source>
        <translation>Suivre le conseil pour %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 et %Ln autre</numerusform>
            <numerusform>%1 et %Ln autres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BacklogTab</name>
    <message>
        <source>Backlog</source>
        <translation>File d’attente</translation>
    </message>
    <message>
        <source>No file is waiting</source>
        <translation>Aucun fichier n’attend</translation>
    </message>
</context>
<context>
    <name>BackupDialog</name>
    <message>
        <source>Back up the workspace</source>
        <translation>Sauvegarder l’espace de travail</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>The copy is a workspace with every commit so far. Writes and refreshes go on meanwhile.</source>
        <translation>La copie est un espace de travail qui contient tout ce qui a été validé. Les écritures et les actualisations continuent pendant ce temps.</translation>
    </message>
    <message>
        <source>Folder for the copy</source>
        <translation>Dossier de la copie</translation>
    </message>
    <message>
        <source>It also holds the history, internal stages, worksheets and secrets. External stages and volumes are not copied.</source>
        <translation>Elle contient aussi l’historique, les zones de préparation internes, les feuilles SQL et les secrets. Les zones et volumes externes ne sont pas copiés.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The backup is complete.</source>
        <translation>La sauvegarde est terminée.</translation>
    </message>
</context>
<context>
    <name>BreakdownModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Services</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>Actualisations</translation>
    </message>
    <message>
        <source>Per refresh</source>
        <translation>Par actualisation</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Lignes lues</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Instructions</translation>
    </message>
    <message>
        <source>Queries and changes that users ran.</source>
        <translation>Requêtes et modifications lancées par les utilisateurs.</translation>
    </message>
    <message>
        <source>Unused time</source>
        <translation>Temps inutilisé</translation>
    </message>
    <message>
        <source>A warehouse was resumed and given nothing to do.</source>
        <translation>Un entrepôt a été démarré sans recevoir de travail.</translation>
    </message>
    <message>
        <source>Other storage</source>
        <translation>Autre stockage</translation>
    </message>
    <message>
        <source>Storage that is not put down to another row.</source>
        <translation>Stockage qui n’est imputé à aucune autre ligne.</translation>
    </message>
    <message>
        <source>No warehouse</source>
        <translation>Sans entrepôt</translation>
    </message>
    <message>
        <source>Work that needs cloud services only.</source>
        <translation>Travail qui ne demande que les services cloud.</translation>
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
    <name>Cascade</name>
    <message numerus="yes">
        <source>This also suspends %Ln other table(s)</source>
        <translation>
            <numerusform>Cela suspend aussi %Ln autre table</numerusform>
            <numerusform>Cela suspend aussi %Ln autres tables</numerusform>
        </translation>
    </message>
    <message>
        <source>A table cannot stay fresh while one that it reads is suspended.</source>
        <translation>Une table ne peut pas rester à jour tant qu’une table qu’elle lit est suspendue.</translation>
    </message>
    <message numerus="yes">
        <source>This also resumes %Ln other table(s)</source>
        <translation>
            <numerusform>Cela reprend aussi %Ln autre table</numerusform>
            <numerusform>Cela reprend aussi %Ln autres tables</numerusform>
        </translation>
    </message>
    <message>
        <source>A table that was suspended through another resumes with it.</source>
        <translation>Une table suspendue à cause d’une autre reprend avec elle.</translation>
    </message>
    <message numerus="yes">
        <source>This also refreshes %Ln other table(s)</source>
        <translation>
            <numerusform>Cela actualise aussi %Ln autre table</numerusform>
            <numerusform>Cela actualise aussi %Ln autres tables</numerusform>
        </translation>
    </message>
    <message>
        <source>The tables upstream refresh first, so that all show the same moment.</source>
        <translation>Les tables en amont sont actualisées d’abord, pour que toutes reflètent le même instant.</translation>
    </message>
    <message>
        <source>Affected tables</source>
        <translation>Tables concernées</translation>
    </message>
    <message>
        <source>SQL that will run</source>
        <translation>SQL qui sera exécuté</translation>
    </message>
</context>
<context>
    <name>ChangeTables</name>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message numerus="yes">
        <source>Change %n dynamic table(s)</source>
        <translation>
            <numerusform>Modifier %n table dynamique</numerusform>
            <numerusform>Modifier %n tables dynamiques</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Aval</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>Retard cible</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Entrepôt</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>Mode d’actualisation</translation>
    </message>
    <message>
        <source>Drop %1?</source>
        <translation>Supprimer %1&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n table(s)?</source>
        <translation>
            <numerusform>Supprimer %n table&#xa0;?</numerusform>
            <numerusform>Supprimer %n tables&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) downstream will fail: %1</source>
        <translation>
            <numerusform>%n objet en aval échouera : %1</numerusform>
            <numerusform>%n objets en aval échoueront : %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped objects lists the tables that can be brought back. A view or a stream cannot be.</source>
        <translation>« Objets supprimés » liste les tables récupérables. Une vue ou un flux ne l’est pas.</translation>
    </message>
</context>
<context>
    <name>Choosers</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>ClockControl</name>
    <message>
        <source>Skip ahead</source>
        <translation>Avancer l’horloge</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Every refresh that falls due on the way runs, in order. The clock cannot go back.</source>
        <translation>Toutes les actualisations prévues d’ici là s’exécutent, dans l’ordre. L’horloge ne peut pas reculer.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Jusqu’au</translation>
    </message>
    <message>
        <source>Skip %1</source>
        <translation>Avancer de %1</translation>
    </message>
    <message>
        <source>Skip ahead…</source>
        <translation>Avancer l’horloge…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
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
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Primaire</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
</context>
<context>
    <name>Completer</name>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
</context>
<context>
    <name>ContextBar</name>
    <message>
        <source>In a transaction</source>
        <translation>Transaction ouverte</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>No schema</source>
        <translation>Aucun schéma</translation>
    </message>
    <message>
        <source>No warehouse</source>
        <translation>Aucun entrepôt</translation>
    </message>
</context>
<context>
    <name>CostTab</name>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
</context>
<context>
    <name>CostsPane</name>
    <message>
        <source>Group by</source>
        <translation>Regrouper par</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>DAG</source>
        <translation>DAG</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Entrepôt</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Répartition</translation>
    </message>
    <message>
        <source>Whole workspace</source>
        <translation>Espace de travail</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
</context>
<context>
    <name>CreateTable</name>
    <message>
        <source>New dynamic table</source>
        <translation>Nouvelle table dynamique</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Fill it now, not at its first scheduled refresh</source>
        <translation>La remplir maintenant, sans attendre sa première actualisation planifiée</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Aval</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>Retard cible</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Entrepôt</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>Mode d’actualisation</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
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
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Chargements</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>File d’attente</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Run History</source>
        <translation>Exécutions</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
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
        <source>What is shown may be out of date.</source>
        <translation>L’affichage n’est peut-être plus à jour.</translation>
    </message>
    <message>
        <source>The program that had this workspace open has gone.</source>
        <translation>Le programme qui avait ouvert cet espace de travail s’est arrêté.</translation>
    </message>
    <message>
        <source>Nothing refreshes, and what is shown is out of date. This window carries on as soon as a program opens the workspace again.</source>
        <translation>Rien ne s’actualise, et l’affichage est périmé. Cette fenêtre reprendra dès qu’un programme rouvrira l’espace de travail.</translation>
    </message>
    <message>
        <source>Open it here</source>
        <translation>L’ouvrir ici</translation>
    </message>
    <message>
        <source>The workspace has lost its history.</source>
        <translation>L’espace de travail a perdu son historique.</translation>
    </message>
</context>
<context>
    <name>DetailsList</name>
    <message>
        <source>Why it cannot be read</source>
        <translation>Pourquoi la lecture est impossible</translation>
    </message>
    <message>
        <source>Base table</source>
        <translation>Table de base</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Takes the events of</source>
        <translation>Reçoit les événements de</translation>
    </message>
    <message>
        <source>Applied to</source>
        <translation>S’applique à</translation>
    </message>
    <message>
        <source>Privileges</source>
        <translation>Privilèges</translation>
    </message>
</context>
<context>
    <name>Drawing</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln objet</numerusform>
            <numerusform>%Ln objets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DroppedDialog</name>
    <message>
        <source>Dropped objects</source>
        <translation>Objets supprimés</translation>
    </message>
    <message>
        <source>Undrop</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Filtrer par nom</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Suppression</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Conservé dans</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Jusqu’au</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>Name of the copy</source>
        <translation>Nom de la copie</translation>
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
        <translation>Aucun objet supprimé n’est conservé</translation>
    </message>
    <message>
        <source>Its schema or database was dropped. Undrop that first, if it is listed.</source>
        <translation>Son schéma ou sa base a été supprimé. Restaurez-le d’abord, s’il figure dans la liste.</translation>
    </message>
    <message>
        <source>A later object has its name, and must be renamed before UNDROP can reach this one.</source>
        <translation>Un objet plus récent porte son nom. Il faut le renommer pour qu’UNDROP atteigne celui-ci.</translation>
    </message>
    <message>
        <source>Recover a copy</source>
        <translation>Récupérer une copie</translation>
    </message>
    <message>
        <source>Its rows can be copied into a new table.</source>
        <translation>Ses lignes peuvent être copiées dans une nouvelle table.</translation>
    </message>
    <message>
        <source>UNDROP cannot bring it back.</source>
        <translation>UNDROP ne peut pas le restaurer.</translation>
    </message>
</context>
<context>
    <name>FilesModel</name>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Reçu</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Being written</source>
        <translation>En cours d’écriture</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En attente</translation>
    </message>
</context>
<context>
    <name>FilesTab</name>
    <message>
        <source>Upload…</source>
        <translation>Téléverser…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>List again</source>
        <translation>Relister</translation>
    </message>
    <message>
        <source>Choose files for the stage</source>
        <translation>Choisir des fichiers pour la zone de préparation</translation>
    </message>
    <message>
        <source>Kept in the workspace</source>
        <translation>Conservée dans l’espace de travail</translation>
    </message>
    <message>
        <source>%1, mapped to %2</source>
        <translation>%1, associé à %2</translation>
    </message>
    <message>
        <source>The latest %1 of %2 files</source>
        <translation>Les %1 derniers fichiers sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln fichier</numerusform>
            <numerusform>%Ln fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>This stage has no files</source>
        <translation>Cette zone de préparation n’a aucun fichier</translation>
    </message>
    <message>
        <source>Nothing was uploaded, since PUT takes * and ? in a path for wildcards.</source>
        <translation>Rien n’a été téléversé, car PUT prend * et ? dans un chemin pour des jokers.</translation>
    </message>
    <message>
        <source>Not uploaded, since %1 has a file of the same name:</source>
        <translation>Non téléversé, car %1 a un fichier du même nom :</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Résultat précédent</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Résultat suivant</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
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
    <message>
        <source>Group by schema</source>
        <translation>Regrouper par schéma</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>Exporter le graphe</translation>
    </message>
    <message>
        <source>The graph could not be saved.</source>
        <translation>Impossible d’enregistrer le graphe.</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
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
        <source>No refreshes in this time range</source>
        <translation>Aucune actualisation sur cette période</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>All statuses</source>
        <translation>Tous les états</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Déclencheur</translation>
    </message>
    <message>
        <source>All triggers</source>
        <translation>Tout déclencheur</translation>
    </message>
    <message>
        <source>More room for the profile</source>
        <translation>Agrandir le profil</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The latest %1</source>
        <translation>Les %1 dernières</translation>
    </message>
    <message numerus="yes">
        <source>%Ln refresh(es)</source>
        <translation>
            <numerusform>%Ln actualisation</numerusform>
            <numerusform>%Ln actualisations</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Premières lignes</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Add the rows to it</source>
        <translation>Y ajouter les lignes</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>La remplacer</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>If the table exists</source>
        <translation>Si la table existe</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lecture du fichier…</translation>
    </message>
    <message>
        <source>The file cannot be read this way</source>
        <translation>Le fichier ne peut pas être lu ainsi</translation>
    </message>
    <message>
        <source>Click a column&apos;s name to keep it as text.</source>
        <translation>Cliquez sur le nom d’une colonne pour la garder en texte.</translation>
    </message>
    <message>
        <source>The file is ambiguous. Make the choice on the left.</source>
        <translation>Le fichier est ambigu. Faites le choix à gauche.</translation>
    </message>
    <message>
        <source>Check how the file is read</source>
        <translation>Vérifiez la lecture du fichier</translation>
    </message>
</context>
<context>
    <name>ImportEntry</name>
    <message>
        <source>Import a file…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>Choose a file to import</source>
        <translation>Choisir un fichier à importer</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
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
        <source>Select a table to see its lineage</source>
        <translation>Sélectionnez une table pour voir son lignage</translation>
    </message>
    <message>
        <source>Double-click a schema to see what is in it.</source>
        <translation>Double-cliquez sur un schéma pour voir son contenu.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Planification</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>Amont</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Aval</translation>
    </message>
</context>
<context>
    <name>LoadWording</name>
    <message>
        <source>In the last 14 days</source>
        <translation>Sur les 14 derniers jours</translation>
    </message>
    <message>
        <source>%1 in all. The oldest file has waited %2.</source>
        <translation>%1 en tout. Le plus ancien fichier attend depuis %2.</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Chargé</translation>
    </message>
    <message>
        <source>Partly loaded</source>
        <translation>Chargé en partie</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2 : %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1 : %2</translation>
    </message>
    <message>
        <source>Paused. New files wait until it is resumed.</source>
        <translation>En pause. Les nouveaux fichiers attendent sa reprise.</translation>
    </message>
    <message>
        <source>The pipe cannot load anything.</source>
        <translation>Le canal ne peut rien charger.</translation>
    </message>
    <message>
        <source>The latest load had an error. The pipe goes on with other files.</source>
        <translation>Le dernier chargement a eu une erreur. Le canal continue avec les autres fichiers.</translation>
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
    <name>LoadsTab</name>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Files loaded</source>
        <translation>Fichiers chargés</translation>
    </message>
    <message>
        <source>Files failed</source>
        <translation>Fichiers en échec</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>File d’attente</translation>
    </message>
    <message>
        <source>Loads to show</source>
        <translation>Chargements à afficher</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Avec erreurs</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Chargements</translation>
    </message>
    <message>
        <source>No file has had an error</source>
        <translation>Aucun fichier n’a eu d’erreur</translation>
    </message>
    <message>
        <source>Nothing has been loaded yet</source>
        <translation>Rien n’a encore été chargé</translation>
    </message>
    <message>
        <source>Load the files already there</source>
        <translation>Charger les fichiers déjà présents</translation>
    </message>
    <message>
        <source>A pipe leaves alone the files that were in its stage before it was created.</source>
        <translation>Un canal ne touche pas aux fichiers présents dans sa zone de préparation avant sa création.</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Only the latest %1 are listed.</source>
        <translation>Seuls les %1 derniers sont listés.</translation>
    </message>
</context>
<context>
    <name>MembersCard</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Rien ici pour l’instant</translation>
    </message>
</context>
<context>
    <name>MessagesTab</name>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Tentatives</translation>
    </message>
    <message>
        <source>Will be tried again</source>
        <translation>Sera réessayé</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Non envoyé</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>No message so far</source>
        <translation>Aucun message pour l’instant</translation>
    </message>
    <message>
        <source>Sending is off in this workspace, so messages are only recorded.</source>
        <translation>L’envoi est désactivé dans cet espace de travail : les messages sont seulement consignés.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
</context>
<context>
    <name>ModeCard</name>
    <message>
        <source>Refused</source>
        <translation>Refusée</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>In Snowflake</source>
        <translation>Dans Snowflake</translation>
    </message>
    <message>
        <source>Each refresh works only on what has changed in the sources.</source>
        <translation>Chaque actualisation ne traite que ce qui a changé dans les sources.</translation>
    </message>
    <message>
        <source>Each refresh recomputes the whole query, as its definition asks.</source>
        <translation>Chaque actualisation recalcule toute la requête, comme le demande sa définition.</translation>
    </message>
    <message>
        <source>See line %1 of the definition.</source>
        <translation>Voir la ligne %1 de la définition.</translation>
    </message>
    <message>
        <source>Snowflake would refresh it in this mode.</source>
        <translation>Snowflake l’actualiserait dans ce mode.</translation>
    </message>
</context>
<context>
    <name>Money</name>
    <message>
        <source>%1 credits</source>
        <comment>a number with decimals</comment>
        <translation>%1 crédits</translation>
    </message>
</context>
<context>
    <name>MonitoringPane</name>
    <message>
        <source>Kind of object</source>
        <translation>Type d’objet</translation>
    </message>
</context>
<context>
    <name>NewWorkspace</name>
    <message>
        <source>New workspace</source>
        <translation>Nouvel espace de travail</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Run on a simulated clock</source>
        <translation>Utiliser une horloge simulée</translation>
    </message>
    <message>
        <source>Time then stands still until you skip ahead, so a week of lag and cost takes moments.</source>
        <translation>Le temps reste alors figé jusqu’à ce que vous l’avanciez&#xa0;: une semaine de retards et de coûts prend quelques instants.</translation>
    </message>
    <message>
        <source>A workspace is a folder that holds your tables, their history and your worksheets.</source>
        <translation>Un espace de travail est un dossier qui contient vos tables, leur historique et vos feuilles SQL.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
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
    <message numerus="yes">
        <source>%n recent run(s), of which failed: %1</source>
        <translation>
            <numerusform>%n exécution récente, dont en échec&#xa0;: %1</numerusform>
            <numerusform>%n exécutions récentes, dont en échec&#xa0;: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ObjectsPanel</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Leave this workspace?</source>
        <translation>Quitter cet espace de travail&#xa0;?</translation>
    </message>
    <message>
        <source>Running statements will be stopped, and open transactions rolled back.</source>
        <translation>Les instructions en cours seront arrêtées et les transactions ouvertes annulées.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Choose a workspace, or an empty folder for a new one</source>
        <translation>Choisissez un espace de travail, ou un dossier vide pour en créer un</translation>
    </message>
    <message>
        <source>Choose a refresh history, and a graph history if you have one</source>
        <translation>Choisissez un historique d’actualisation et, le cas échéant, un historique du graphe</translation>
    </message>
    <message>
        <source>Exported results</source>
        <translation>Résultats exportés</translation>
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
        <source>Why it is suspended: %1</source>
        <translation>Raison de la suspension&#xa0;: %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Changements depuis</translation>
    </message>
    <message>
        <source>Stale after</source>
        <translation>Périmé après</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Planification</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Dernière exécution</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>Prochaine exécution</translation>
    </message>
    <message>
        <source>It is transient, so it has no Fail-safe.</source>
        <translation>Cet objet est transitoire et n’a donc pas de Fail-safe.</translation>
    </message>
    <message>
        <source>Only the session that made it can use it, and it ends with that session.</source>
        <translation>Seule la session qui a créé cet objet peut l’utiliser, et il disparaît avec elle.</translation>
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
    <message>
        <source>Write your own in Worksheet, or drop a file here to import it. The sample opens in a workspace of its own.</source>
        <translation>Écrivez les vôtres dans Feuille SQL, ou déposez un fichier ici pour l’importer. L’exemple s’ouvre dans son propre espace de travail.</translation>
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
    <message>
        <source>Worksheet</source>
        <translation>Feuille SQL</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Coûts</translation>
    </message>
</context>
<context>
    <name>PipesModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>File d’attente</translation>
    </message>
    <message>
        <source>Last load</source>
        <translation>Dernier chargement</translation>
    </message>
    <message>
        <source>Files loaded</source>
        <translation>Fichiers chargés</translation>
    </message>
    <message>
        <source>Files failed</source>
        <translation>Fichiers en échec</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Open the loads</source>
        <translation>Ouvrir les chargements</translation>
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
        <translation>Étape</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>No plan yet</source>
        <translation>Pas encore de plan</translation>
    </message>
    <message>
        <source>Queries, CREATE DYNAMIC TABLE and ALTER DYNAMIC TABLE … REFRESH have one.</source>
        <translation>Les requêtes, CREATE DYNAMIC TABLE et ALTER DYNAMIC TABLE … REFRESH en ont un.</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>Reads from</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Each refresh</source>
        <translation>À chaque actualisation</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Raison</translation>
    </message>
</context>
<context>
    <name>PlanView</name>
    <message>
        <source>no change</source>
        <translation>inchangée</translation>
    </message>
    <message>
        <source>Read %1, wrote %2</source>
        <translation>Lecture : %1, écriture : %2</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Étape %1</translation>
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
    <message>
        <source>As of %1</source>
        <translation>État au %1</translation>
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
        <source>Select a refresh to see what it did.</source>
        <translation>Sélectionnez une actualisation pour voir ce qu’elle a fait.</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>The statement was stopped.</source>
        <translation>L’instruction a été arrêtée.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>Results appear here</source>
        <translation>Les résultats s’affichent ici</translation>
    </message>
    <message>
        <source>%1 runs the statement at the cursor, or the selection.</source>
        <translation>%1 exécute l’instruction sous le curseur, ou la sélection.</translation>
    </message>
    <message>
        <source>This is too much for the clipboard.</source>
        <translation>C’est trop pour le presse-papiers.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message numerus="yes">
        <source>%n later statement(s) did not run.</source>
        <translation>
            <numerusform>%n instruction suivante n’a pas été exécutée.</numerusform>
            <numerusform>%n instructions suivantes n’ont pas été exécutées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result stops at the limit of %1. There may be more.</source>
        <translation>Le résultat s’arrête à la limite de %1. Il peut y en avoir davantage.</translation>
    </message>
    <message numerus="yes">
        <source>%n notice(s)</source>
        <translation>
            <numerusform>%n remarque</numerusform>
            <numerusform>%n remarques</numerusform>
        </translation>
    </message>
    <message>
        <source>These rows are no longer held. Run the statement again.</source>
        <translation>Ces lignes ne sont plus en mémoire. Exécutez de nouveau l’instruction.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>Export the result</source>
        <translation>Exporter le résultat</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) that a spreadsheet would take for a formula now start with an apostrophe. Excel and JSON files keep them unchanged.</source>
        <translation>
            <numerusform>%n valeur qu’un tableur prendrait pour une formule commence désormais par une apostrophe. Les fichiers Excel et JSON la gardent intacte.</numerusform>
            <numerusform>%n valeurs qu’un tableur prendrait pour des formules commencent désormais par une apostrophe. Les fichiers Excel et JSON les gardent intactes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>Export de %1 vers %2 terminé</translation>
    </message>
    <message>
        <source>The result could not be exported.</source>
        <translation>Le résultat n’a pas pu être exporté.</translation>
    </message>
</context>
<context>
    <name>RoutineWording</name>
    <message>
        <source>In the graph of %1</source>
        <translation>Dans le graphe de %1</translation>
    </message>
    <message>
        <source>On new data</source>
        <translation>À l’arrivée de données</translation>
    </message>
    <message>
        <source>Serverless</source>
        <translation>Sans serveur</translation>
    </message>
    <message>
        <source>Found nothing</source>
        <translation>Rien à signaler</translation>
    </message>
    <message>
        <source>New data</source>
        <translation>Nouvelles données</translation>
    </message>
    <message>
        <source>Another attempt</source>
        <translation>Nouvelle tentative</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Append only</source>
        <translation>Ajouts seuls</translation>
    </message>
    <message>
        <source>Insert only</source>
        <translation>Insertions seules</translation>
    </message>
    <message>
        <source>Its changes are lost. Create the stream again.</source>
        <translation>Ses changements sont perdus. Recréez le flux.</translation>
    </message>
    <message>
        <source>The stream cannot be read.</source>
        <translation>Le flux est illisible.</translation>
    </message>
    <message>
        <source>Its changes will be lost unless they are consumed by %1.</source>
        <translation>Ses changements seront perdus s’ils ne sont pas consommés avant %1.</translation>
    </message>
    <message>
        <source>Failures have suspended it. Fix the cause, then resume it.</source>
        <translation>Des échecs l’ont suspendue. Corrigez la cause, puis reprenez-la.</translation>
    </message>
    <message>
        <source>Its last run failed.</source>
        <translation>Sa dernière exécution a échoué.</translation>
    </message>
    <message>
        <source>Suspended. It runs by itself once it is resumed.</source>
        <translation>Suspendue. Elle s’exécutera d’elle-même une fois reprise.</translation>
    </message>
    <message>
        <source>Its graph starts with %1, which is suspended.</source>
        <translation>Son graphe commence par %1, qui est suspendue.</translation>
    </message>
</context>
<context>
    <name>RoutinesModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Planification</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Exécutions récentes</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Dernière exécution</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>Prochaine exécution</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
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
    <name>RunsTab</name>
    <message>
        <source>Runs to show</source>
        <translation>Exécutions à afficher</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Avec erreurs</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Exécutions</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Scheduled for</source>
        <translation>Prévue à</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Déclencheur</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Tentative</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Valeur renvoyée</translation>
    </message>
    <message>
        <source>No run has failed</source>
        <translation>Aucune exécution n’a échoué</translation>
    </message>
    <message>
        <source>It has not run yet</source>
        <translation>Aucune exécution pour l’instant</translation>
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
        <translation>Toutes les bases</translation>
    </message>
    <message>
        <source>All schemas</source>
        <translation>Tous les schémas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln sélectionnée</numerusform>
            <numerusform>%Ln sélectionnées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ServerControl</name>
    <message>
        <source>Client of another program</source>
        <translation>Client d’un autre programme</translation>
    </message>
    <message>
        <source>Server off</source>
        <translation>Serveur arrêté</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Any that is free</source>
        <translation>N’importe quel port libre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>The password is the workspace&apos;s token, which is in</source>
        <translation>Le mot de passe est le jeton de l’espace de travail, qui se trouve dans</translation>
    </message>
    <message>
        <source>Copy the token</source>
        <translation>Copier le jeton</translation>
    </message>
    <message>
        <source>The token could not be read.</source>
        <translation>Impossible de lire le jeton.</translation>
    </message>
    <message>
        <source>Server on</source>
        <translation>Serveur en marche</translation>
    </message>
    <message>
        <source>Another window or “freshet serve” has this workspace open. That program runs this window&apos;s statements and the refreshes, and only it can be the server.</source>
        <translation>Une autre fenêtre ou « freshet serve » a ouvert cet espace de travail. Ce programme exécute les instructions de cette fenêtre et les actualisations, et lui seul peut être le serveur.</translation>
    </message>
    <message>
        <source>While the server is on, Snowflake&apos;s drivers and dbt can connect from this computer, with any account and user name. It stops when the workspace closes.</source>
        <translation>Tant que le serveur est en marche, les pilotes Snowflake et dbt peuvent se connecter depuis cet ordinateur, sous n’importe quel compte et nom d’utilisateur. Il s’arrête à la fermeture de l’espace de travail.</translation>
    </message>
    <message>
        <source>Their SQL can reach no folder of this computer.</source>
        <translation>Leur SQL n’atteint aucun dossier de cet ordinateur.</translation>
    </message>
    <message>
        <source>Their SQL can reach these folders: %1</source>
        <translation>Leur SQL atteint ces dossiers : %1</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Server…</source>
        <translation>Serveur…</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Notify me when a table fails</source>
        <translation>M’avertir quand une table échoue</translation>
    </message>
    <message>
        <source>Keep refreshing from the tray when the window is closed</source>
        <translation>Continuer à actualiser depuis la zone de notification une fois la fenêtre fermée</translation>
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
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuseau horaire</translation>
    </message>
    <message>
        <source>This desktop shows no tray now, so closing the window quits.</source>
        <translation>Ce bureau n’affiche pas de zone de notification&#xa0;: fermer la fenêtre quitte Freshet.</translation>
    </message>
    <message>
        <source>Prices in this workspace</source>
        <translation>Prix dans cet espace de travail</translation>
    </message>
    <message>
        <source>A credit</source>
        <translation>Un crédit</translation>
    </message>
    <message>
        <source>A terabyte for a month</source>
        <translation>Un téraoctet par mois</translation>
    </message>
    <message>
        <source>Cloud services, credits an hour</source>
        <translation>Services cloud, crédits par heure</translation>
    </message>
    <message>
        <source>Costs are estimates, in the currency of these prices. A change also reprices the past.</source>
        <translation>Les coûts sont des estimations, dans la devise de ces prix. Un changement s’applique aussi au passé.</translation>
    </message>
    <message>
        <source>The prices could not be read.</source>
        <translation>Les prix n’ont pas pu être lus.</translation>
    </message>
</context>
<context>
    <name>SheetView</name>
    <message>
        <source>Write SQL here, and end each statement with a semicolon.</source>
        <translation>Écrivez du SQL ici, en terminant chaque instruction par un point-virgule.</translation>
    </message>
</context>
<context>
    <name>StatementDialog</name>
    <message>
        <source>Open in a worksheet</source>
        <translation>Ouvrir dans une feuille SQL</translation>
    </message>
    <message>
        <source>SQL that will run</source>
        <translation>SQL qui sera exécuté</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Aucun pour l’instant.</translation>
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
    <name>StorageCard</name>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>No Time Travel</source>
        <translation>Pas de Time Travel</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of Time Travel</source>
        <translation>
            <numerusform>%n jour de Time Travel</numerusform>
            <numerusform>%n jours de Time Travel</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StorageList</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Par mois</translation>
    </message>
    <message>
        <source>%1 (dropped)</source>
        <translation>%1 (supprimée)</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
</context>
<context>
    <name>StorageSplit</name>
    <message>
        <source>The rows that there are now.</source>
        <translation>Les lignes actuelles.</translation>
    </message>
    <message>
        <source>Old and dropped rows that AT and UNDROP still reach.</source>
        <translation>Les lignes anciennes ou supprimées qu’AT et UNDROP atteignent encore.</translation>
    </message>
    <message>
        <source>Old and dropped rows that are kept for 7 more days, for recovery.</source>
        <translation>Les lignes anciennes ou supprimées, gardées 7 jours de plus pour une récupération.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actif</translation>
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
        <translation>Une estimation, avant compression.</translation>
    </message>
</context>
<context>
    <name>StreamsModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Changements depuis</translation>
    </message>
    <message>
        <source>Stale after</source>
        <translation>Périmé après</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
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
</context>
<context>
    <name>TimeRange</name>
    <message>
        <source>Time range</source>
        <translation>Période</translation>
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
        <translation>7 j</translation>
    </message>
    <message>
        <source>30d</source>
        <translation>30 j</translation>
    </message>
</context>
<context>
    <name>WebhookDialog</name>
    <message>
        <source>Tell Slack or Teams</source>
        <translation>Prévenir Slack ou Teams</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>When a refresh fails</source>
        <translation>Quand une actualisation échoue</translation>
    </message>
    <message>
        <source>When a table is behind its target lag</source>
        <translation>Quand une table dépasse son retard cible</translation>
    </message>
    <message>
        <source>Let this workspace send messages</source>
        <translation>Autoriser cet espace de travail à envoyer des messages</translation>
    </message>
    <message>
        <source>Save and send a test</source>
        <translation>Enregistrer et tester</translation>
    </message>
    <message>
        <source>One message goes out for each incident, and one when it is over.</source>
        <translation>Un message part à chaque incident, et un autre quand il prend fin.</translation>
    </message>
    <message>
        <source>Address of the channel&apos;s incoming webhook or workflow</source>
        <translation>Adresse du webhook entrant ou du flux de travail du canal</translation>
    </message>
    <message>
        <source>This switch also holds for the alerts and integrations of your own scripts. While it is off, messages are only recorded.</source>
        <translation>Ce réglage vaut aussi pour les alertes et les intégrations de vos scripts. Tant qu’il est désactivé, les messages sont seulement consignés.</translation>
    </message>
    <message>
        <source>The one that is stored, at %1</source>
        <translation>Celle qui est enregistrée, sur %1</translation>
    </message>
    <message>
        <source>Paste the whole address, from https:// to its end.</source>
        <translation>Collez l’adresse entière, de https:// jusqu’à la fin.</translation>
    </message>
    <message>
        <source>It is kept as a secret, out of query history and worksheets.</source>
        <translation>Elle est gardée comme secret, hors de l’historique des requêtes et des feuilles SQL.</translation>
    </message>
    <message>
        <source>This is a test from Freshet.</source>
        <translation>Ceci est un test de Freshet.</translation>
    </message>
    <message>
        <source>Sending is off in this workspace, so messages are only recorded.</source>
        <translation>L’envoi est désactivé dans cet espace de travail : les messages sont seulement consignés.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Snowflake&apos;s Dynamic Tables on your own machine.</source>
        <translation>Les Dynamic Tables de Snowflake sur votre propre machine.</translation>
    </message>
    <message>
        <source>Explore a live shop, break a table and find the cause.</source>
        <translation>Explorez une boutique en activité, cassez une table et trouvez la cause.</translation>
    </message>
    <message>
        <source>Start empty, and run your own scripts.</source>
        <translation>Partez de zéro et exécutez vos propres scripts.</translation>
    </message>
    <message>
        <source>Carry on in a folder that you made before.</source>
        <translation>Reprenez dans un dossier déjà créé.</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>Impossible d’ouvrir l’espace de travail</translation>
    </message>
    <message>
        <source>Simulated clock</source>
        <translation>Horloge simulée</translation>
    </message>
    <message>
        <source>Recent workspaces</source>
        <translation>Espaces de travail récents</translation>
    </message>
    <message>
        <source>The history could not be read</source>
        <translation>Impossible de lire l’historique</translation>
    </message>
</context>
<context>
    <name>WhatIfCard</name>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>Retard cible</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>With this lag</source>
        <translation>Simulé</translation>
    </message>
    <message>
        <source>Workspace cost</source>
        <translation>Coût total</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>Actualisations</translation>
    </message>
    <message>
        <source>Peak lag</source>
        <translation>Retard maximal</translation>
    </message>
    <message>
        <source>Select a dynamic table to try another lag</source>
        <translation>Sélectionnez une table dynamique pour essayer un autre retard</translation>
    </message>
    <message>
        <source>Slide to replay this time range with another lag.</source>
        <translation>Faites glisser pour rejouer la période avec un autre retard.</translation>
    </message>
    <message>
        <source>It would have cost about the same.</source>
        <translation>Le coût aurait été à peu près le même.</translation>
    </message>
    <message>
        <source>It would have saved about %1.</source>
        <translation>L’économie aurait été d’environ %1.</translation>
    </message>
    <message>
        <source>It would have cost about %1 more.</source>
        <translation>Le surcoût aurait été d’environ %1.</translation>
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
        <translation>Zone de préparation</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Zones de préparation</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Canaux</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>Format de fichier</translation>
    </message>
    <message>
        <source>File formats</source>
        <translation>Formats de fichier</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En marche</translation>
    </message>
    <message>
        <source>Past its target lag. A refresh is under way.</source>
        <translation>Retard cible dépassé. Une actualisation est en cours.</translation>
    </message>
    <message>
        <source>Past its target lag, because its last refresh was cancelled.</source>
        <translation>Retard cible dépassé, car sa dernière actualisation a été annulée.</translation>
    </message>
    <message>
        <source>Past its target lag, with nothing failing. It waits for its next refresh.</source>
        <translation>Retard cible dépassé, sans aucun échec. Elle attend sa prochaine actualisation.</translation>
    </message>
    <message>
        <source>External table</source>
        <translation>Table externe</translation>
    </message>
    <message>
        <source>External tables</source>
        <translation>Tables externes</translation>
    </message>
    <message>
        <source>Materialized view</source>
        <translation>Vue matérialisée</translation>
    </message>
    <message>
        <source>Materialized views</source>
        <translation>Vues matérialisées</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Flux</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Flux</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alerte</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alertes</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Procédure</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Procédures</translation>
    </message>
    <message>
        <source>Masking policy</source>
        <translation>Politique de masquage</translation>
    </message>
    <message>
        <source>Masking policies</source>
        <translation>Politiques de masquage</translation>
    </message>
    <message>
        <source>Row access policy</source>
        <translation>Politique d’accès aux lignes</translation>
    </message>
    <message>
        <source>Row access policies</source>
        <translation>Politiques d’accès aux lignes</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Balise</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Balises</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>Integration</source>
        <translation>Intégration</translation>
    </message>
    <message>
        <source>Integrations</source>
        <translation>Intégrations</translation>
    </message>
    <message>
        <source>External volume</source>
        <translation>Volume externe</translation>
    </message>
    <message>
        <source>External volumes</source>
        <translation>Volumes externes</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Périmé</translation>
    </message>
    <message>
        <source>Triggered</source>
        <translation>Déclenchée</translation>
    </message>
    <message>
        <source>Executing</source>
        <translation>En exécution</translation>
    </message>
    <message>
        <source>Has changes</source>
        <translation>À consommer</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Démarrée</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Aucun changement</translation>
    </message>
    <message>
        <source>Transient table</source>
        <translation>Table transitoire</translation>
    </message>
    <message>
        <source>Temporary table</source>
        <translation>Table temporaire</translation>
    </message>
    <message>
        <source>Hybrid table</source>
        <translation>Table hybride</translation>
    </message>
    <message>
        <source>Event table</source>
        <translation>Table d’événements</translation>
    </message>
    <message>
        <source>Iceberg table</source>
        <translation>Table Iceberg</translation>
    </message>
    <message>
        <source>Target unknown</source>
        <translation>Cible inconnue</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Export to CSV or JSON instead.</source>
        <translation>Exportez plutôt en CSV ou en JSON.</translation>
    </message>
    <message>
        <source>The result has more rows or columns than a workbook holds.</source>
        <translation>Le résultat a plus de lignes ou de colonnes qu’un classeur n’en contient.</translation>
    </message>
    <message>
        <source>A value is longer than a workbook’s cell holds.</source>
        <translation>Une valeur est trop longue pour une cellule de classeur.</translation>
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
    <name>freshet::ui::ChartDeck</name>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
</context>
<context>
    <name>freshet::ui::CostSummary</name>
    <message>
        <source>Estimated total</source>
        <translation>Total estimé</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Cloud services</source>
        <translation>Services cloud</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>Actualisations</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>À partir de %1</translation>
    </message>
    <message>
        <source>Estimated cost</source>
        <translation>Coût estimé</translation>
    </message>
    <message>
        <source>Refresh time</source>
        <translation>Temps d’actualisation</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Estimates of Snowflake&apos;s bill, from run times on this machine, at %1 a credit and %2 a TB a month.</source>
        <translation>Facture Snowflake estimée d’après les durées sur cette machine, à %1 le crédit et %2 le To par mois.</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 au repos</translation>
    </message>
    <message>
        <source>A warehouse is billed until it suspends, also while it waits.</source>
        <translation>Un entrepôt est facturé jusqu’à sa suspension, même quand il attend.</translation>
    </message>
    <message>
        <source>Billed only above a tenth of the day&apos;s compute.</source>
        <translation>Facturés seulement au-delà d’un dixième du calcul du jour.</translation>
    </message>
    <message>
        <source>%1 of work</source>
        <translation>%1 de travail</translation>
    </message>
    <message>
        <source>Refreshes that found no new data need no warehouse, and are left out.</source>
        <translation>Les actualisations sans nouvelles données se passent d’entrepôt et ne sont pas comptées.</translation>
    </message>
</context>
<context>
    <name>freshet::ui::DurationField</name>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>seconde</numerusform>
            <numerusform>secondes</numerusform>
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
            <numerusform>heure</numerusform>
            <numerusform>heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s)</source>
        <translation>
            <numerusform>jour</numerusform>
            <numerusform>jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Editor</name>
    <message>
        <source>SQL editor</source>
        <translation>Éditeur SQL</translation>
    </message>
</context>
<context>
    <name>freshet::ui::FailureWatch</name>
    <message>
        <source>%1 failed</source>
        <translation>Échec de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n new failure(s)</source>
        <translation>
            <numerusform>%n nouvel échec</numerusform>
            <numerusform>%n nouveaux échecs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>freshet::ui::FolderField</name>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Give the whole path of a folder.</source>
        <translation>Indiquez le chemin complet d’un dossier.</translation>
    </message>
    <message>
        <source>This is a workspace already.</source>
        <translation>C’est déjà un espace de travail.</translation>
    </message>
    <message>
        <source>The folder must be new or empty.</source>
        <translation>Le dossier doit être nouveau ou vide.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
</context>
<context>
    <name>freshet::ui::LagChart</name>
    <message>
        <source>Target %1</source>
        <translation>Cible %1</translation>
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
    <message>
        <source>&amp;Worksheet</source>
        <translation>Feuille &amp;SQL</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Horloge</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>Nouvel espace de travail…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Récemment ouverts</translation>
    </message>
    <message>
        <source>Close workspace</source>
        <translation>Fermer l’espace de travail</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Paramètres…</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Dans %1</translation>
    </message>
    <message>
        <source>Open Snowflake history…</source>
        <translation>Ouvrir un historique Snowflake…</translation>
    </message>
</context>
<context>
    <name>freshet::ui::MomentBar</name>
    <message>
        <source>Moment</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Dans le passé</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>il y a %1</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Output</name>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Instruction</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Fetch all</source>
        <translation>Tout charger</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>Aller à la ligne %1</translation>
    </message>
    <message>
        <source>Statement %1 of %2</source>
        <translation>Instruction %1 sur %2</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
</context>
<context>
    <name>freshet::ui::ReadingFields</name>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Tab character</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barre verticale</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Guillemet</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Signe décimal</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Ordre des dates</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Jour d’abord</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mois d’abord</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Année d’abord</translation>
    </message>
    <message>
        <source>Rows to skip</source>
        <translation>Lignes à ignorer</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>Lignes d’en-tête</translation>
    </message>
    <message>
        <source>Footer rows</source>
        <translation>Lignes de pied</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>Auto : %1</translation>
    </message>
</context>
<context>
    <name>freshet::ui::ResultGrid</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy with headings</source>
        <translation>Copier avec les en-têtes</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Trier selon cette colonne</translation>
    </message>
    <message>
        <source>Show the whole value</source>
        <translation>Afficher la valeur entière</translation>
    </message>
</context>
<context>
    <name>freshet::ui::RunCharts</name>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Rows changed</source>
        <translation>Lignes modifiées</translation>
    </message>
    <message>
        <source>Inserted</source>
        <translation>Insérées</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimées</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Retard</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
</context>
<context>
    <name>freshet::ui::SheetTabs</name>
    <message>
        <source>Worksheets</source>
        <translation>Feuilles SQL</translation>
    </message>
    <message>
        <source>Close worksheet</source>
        <translation>Fermer la feuille</translation>
    </message>
    <message>
        <source>Rename the worksheet</source>
        <translation>Renommer la feuille</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Its SQL will be deleted.</source>
        <translation>Son SQL sera supprimé.</translation>
    </message>
    <message>
        <source>Its running statement will be stopped.</source>
        <translation>Son instruction en cours sera arrêtée.</translation>
    </message>
    <message>
        <source>Its open transaction will be rolled back.</source>
        <translation>Sa transaction ouverte sera annulée.</translation>
    </message>
    <message>
        <source>Close %1?</source>
        <translation>Fermer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Open a SQL file</source>
        <translation>Ouvrir un fichier SQL</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Le fichier n’a pas pu être ouvert.</translation>
    </message>
    <message>
        <source>It is too large to edit. Run it with freshet sql.</source>
        <translation>Il est trop gros pour être modifié. Exécutez-le avec freshet sql.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8.</source>
        <translation>Ce n’est pas du texte en UTF-8.</translation>
    </message>
    <message>
        <source>Save as a SQL file</source>
        <translation>Enregistrer dans un fichier SQL</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Le fichier n’a pas pu être enregistré.</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Sheets</name>
    <message>
        <source>Query %1</source>
        <translation>Requête %1</translation>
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
        <translation>Afficher Freshet</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n en échec</numerusform>
            <numerusform>%n en échec</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to cause</source>
        <translation>Aller à la cause</translation>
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
        <translation>Annuler l’actualisation</translation>
    </message>
    <message>
        <source>New dynamic table…</source>
        <translation>Nouvelle table dynamique…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Query in a worksheet</source>
        <translation>Interroger dans une feuille SQL</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Mettre en pause</translation>
    </message>
    <message>
        <source>Dropped objects…</source>
        <translation>Objets supprimés…</translation>
    </message>
    <message>
        <source>Tell Slack or Teams…</source>
        <translation>Prévenir Slack ou Teams…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Cancel the run</source>
        <translation>Annuler l’exécution</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sauvegarder…</translation>
    </message>
</context>
<context>
    <name>freshet::ui::WorksheetPane</name>
    <message>
        <source>The worksheets could not be saved.</source>
        <translation>Les feuilles n’ont pas pu être enregistrées.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>Tout exécuter</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <translation>Afficher le plan</translation>
    </message>
    <message>
        <source>Export the result…</source>
        <translation>Exporter le résultat…</translation>
    </message>
    <message>
        <source>Complete the word</source>
        <translation>Compléter le mot</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>Commenter ou décommenter</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Rechercher et remplacer</translation>
    </message>
    <message>
        <source>New worksheet</source>
        <translation>Nouvelle feuille</translation>
    </message>
    <message>
        <source>Open a SQL file…</source>
        <translation>Ouvrir un fichier SQL…</translation>
    </message>
    <message>
        <source>Save as a SQL file…</source>
        <translation>Enregistrer dans un fichier SQL…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Close worksheet</source>
        <translation>Fermer la feuille</translation>
    </message>
    <message>
        <source>Next worksheet</source>
        <translation>Feuille suivante</translation>
    </message>
    <message>
        <source>Previous worksheet</source>
        <translation>Feuille précédente</translation>
    </message>
</context>
</TS>
