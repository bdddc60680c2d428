<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>About</name>
    <message>
        <source>About Freshet</source>
        <translation>關於 Freshet</translation>
    </message>
    <message>
        <source>Snowflake&apos;s Dynamic Tables on your own machine.</source>
        <translation>在自己的電腦上使用 Snowflake 的 Dynamic Tables。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3.</source>
        <translation>依 GNU 通用公共授權條款第 3 版發布的自由軟體。</translation>
    </message>
    <message>
        <source>Show licences</source>
        <translation>顯示授權條款</translation>
    </message>
</context>
<context>
    <name>AccountHistory</name>
    <message>
        <source>Without a file of DYNAMIC_TABLE_GRAPH_HISTORY, definitions and suspensions are unknown, and the graph may lack sources.</source>
        <translation>沒有 DYNAMIC_TABLE_GRAPH_HISTORY 的檔案，便無從得知定義與暫停狀態，關係圖中也可能缺少來源。</translation>
    </message>
    <message>
        <source>The times have no zone, and are read as UTC.</source>
        <translation>時間沒有時區，因此視為 UTC。</translation>
    </message>
    <message>
        <source>Dropped tables that are left out: %1.</source>
        <translation>已略過的已刪除資料表：%1。</translation>
    </message>
    <message>
        <source>The history of a Snowflake account, from %1 to %2. Refreshes: %3.</source>
        <translation>Snowflake 帳戶的記錄，自 %1 至 %2。重新整理次數：%3。</translation>
    </message>
</context>
<context>
    <name>AdviceCard</name>
    <message>
        <source>Error</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建議</translation>
    </message>
    <message>
        <source>The check found nothing to change.</source>
        <translation>檢查未發現需要變更之處。</translation>
    </message>
    <message>
        <source>List all in a worksheet</source>
        <translation>在工作表中列出全部</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <source>Follow the advice for %1</source>
        <translation>套用對 %1 的建議</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 及另外 %Ln 個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BacklogTab</name>
    <message>
        <source>Backlog</source>
        <translation>待處理</translation>
    </message>
    <message>
        <source>No file is waiting</source>
        <translation>沒有等待中的檔案</translation>
    </message>
</context>
<context>
    <name>BackupDialog</name>
    <message>
        <source>Back up the workspace</source>
        <translation>備份工作區</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>備份</translation>
    </message>
    <message>
        <source>The copy is a workspace with every commit so far. Writes and refreshes go on meanwhile.</source>
        <translation>副本是一個工作區，含有至今所有已認可的變更。備份期間，寫入與重新整理照常進行。</translation>
    </message>
    <message>
        <source>Folder for the copy</source>
        <translation>副本的資料夾</translation>
    </message>
    <message>
        <source>It also holds the history, internal stages, worksheets and secrets. External stages and volumes are not copied.</source>
        <translation>副本也包含記錄、內部暫存區、工作表與密鑰。外部暫存區與磁碟區不會複製。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>The backup is complete.</source>
        <translation>備份已完成。</translation>
    </message>
</context>
<context>
    <name>BreakdownModel</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>佔比</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>總計</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>運算</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>雲端服務</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>重新整理次數</translation>
    </message>
    <message>
        <source>Per refresh</source>
        <translation>每次成本</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>讀取列數</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>陳述式</translation>
    </message>
    <message>
        <source>Queries and changes that users ran.</source>
        <translation>使用者執行的查詢與變更。</translation>
    </message>
    <message>
        <source>Unused time</source>
        <translation>未使用的時間</translation>
    </message>
    <message>
        <source>A warehouse was resumed and given nothing to do.</source>
        <translation>虛擬倉儲已啟動，但沒有任何工作。</translation>
    </message>
    <message>
        <source>Other storage</source>
        <translation>其他儲存</translation>
    </message>
    <message>
        <source>Storage that is not put down to another row.</source>
        <translation>未歸入其他列的儲存空間。</translation>
    </message>
    <message>
        <source>No warehouse</source>
        <translation>無虛擬倉儲</translation>
    </message>
    <message>
        <source>Work that needs cloud services only.</source>
        <translation>只需要雲端服務的工作。</translation>
    </message>
</context>
<context>
    <name>BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Cascade</name>
    <message numerus="yes">
        <source>This also suspends %Ln other table(s)</source>
        <translation>
            <numerusform>這也會暫停另外 %Ln 個資料表</numerusform>
        </translation>
    </message>
    <message>
        <source>A table cannot stay fresh while one that it reads is suspended.</source>
        <translation>所讀取的資料表暫停時，資料表無法保持最新。</translation>
    </message>
    <message numerus="yes">
        <source>This also resumes %Ln other table(s)</source>
        <translation>
            <numerusform>這也會恢復另外 %Ln 個資料表</numerusform>
        </translation>
    </message>
    <message>
        <source>A table that was suspended through another resumes with it.</source>
        <translation>因其他資料表而暫停的資料表會隨之恢復。</translation>
    </message>
    <message numerus="yes">
        <source>This also refreshes %Ln other table(s)</source>
        <translation>
            <numerusform>這也會重新整理另外 %Ln 個資料表</numerusform>
        </translation>
    </message>
    <message>
        <source>The tables upstream refresh first, so that all show the same moment.</source>
        <translation>上游資料表會先重新整理，讓所有資料表呈現同一時刻。</translation>
    </message>
    <message>
        <source>Affected tables</source>
        <translation>受影響的資料表</translation>
    </message>
    <message>
        <source>SQL that will run</source>
        <translation>將執行的 SQL</translation>
    </message>
</context>
<context>
    <name>ChangeTables</name>
    <message>
        <source>Change %1</source>
        <translation>變更 %1</translation>
    </message>
    <message numerus="yes">
        <source>Change %n dynamic table(s)</source>
        <translation>
            <numerusform>變更 %n 個動態資料表</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不變更</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>下游</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>目標延遲</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>虛擬倉儲</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>重新整理模式</translation>
    </message>
    <message>
        <source>Drop %1?</source>
        <translation>要卸除 %1 嗎？</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n table(s)?</source>
        <translation>
            <numerusform>要卸除 %n 個資料表嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>卸除</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) downstream will fail: %1</source>
        <translation>
            <numerusform>下游有 %n 個物件將會失敗：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped objects lists the tables that can be brought back. A view or a stream cannot be.</source>
        <translation>「已卸除的物件」會列出可還原的資料表。檢視表和串流無法還原。</translation>
    </message>
</context>
<context>
    <name>Choosers</name>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
</context>
<context>
    <name>ClockControl</name>
    <message>
        <source>Skip ahead</source>
        <translation>快轉時間</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>快轉</translation>
    </message>
    <message>
        <source>Every refresh that falls due on the way runs, in order. The clock cannot go back.</source>
        <translation>期間到期的重新整理都會依序執行。時鐘無法倒轉。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>快轉長度</translation>
    </message>
    <message>
        <source>To</source>
        <translation>快轉至</translation>
    </message>
    <message>
        <source>Skip %1</source>
        <translation>快轉 %1</translation>
    </message>
    <message>
        <source>Skip ahead…</source>
        <translation>快轉時間…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
</context>
<context>
    <name>ColumnsTab</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型別</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>可為 NULL</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>索引鍵</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>主索引鍵</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>預設值</translation>
    </message>
</context>
<context>
    <name>Completer</name>
    <message>
        <source>Suggestions</source>
        <translation>建議</translation>
    </message>
</context>
<context>
    <name>ContextBar</name>
    <message>
        <source>In a transaction</source>
        <translation>交易進行中</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>認可</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>No schema</source>
        <translation>未選綱要</translation>
    </message>
    <message>
        <source>No warehouse</source>
        <translation>未選虛擬倉儲</translation>
    </message>
</context>
<context>
    <name>CostTab</name>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
</context>
<context>
    <name>CostsPane</name>
    <message>
        <source>Group by</source>
        <translation>分組依據</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>資料表</translation>
    </message>
    <message>
        <source>DAG</source>
        <translation>DAG</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>虛擬倉儲</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>明細</translation>
    </message>
    <message>
        <source>Whole workspace</source>
        <translation>整個工作區</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>顯示全部</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>儲存</translation>
    </message>
</context>
<context>
    <name>CreateTable</name>
    <message>
        <source>New dynamic table</source>
        <translation>新增動態資料表</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>建立</translation>
    </message>
    <message>
        <source>Fill it now, not at its first scheduled refresh</source>
        <translation>立即填入，不等第一次排程的重新整理</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>下游</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>綱要</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>目標延遲</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>虛擬倉儲</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>重新整理模式</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查詢</translation>
    </message>
</context>
<context>
    <name>DataPane</name>
    <message>
        <source>Details</source>
        <translation>詳細資料</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>總覽</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>關係圖</translation>
    </message>
    <message>
        <source>Refresh History</source>
        <translation>重新整理記錄</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>載入記錄</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>待處理</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>History</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>Run History</source>
        <translation>執行記錄</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>訊息</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>This statement failed: %1</source>
        <translation>此陳述式執行失敗：%1</translation>
    </message>
    <message>
        <source>Building the sample shop…</source>
        <translation>正在建立範例商店…</translation>
    </message>
    <message>
        <source>Opening the workspace…</source>
        <translation>正在開啟工作區…</translation>
    </message>
    <message>
        <source>Its history comes from real refreshes on a simulated clock.</source>
        <translation>其記錄來自在模擬時鐘上實際執行的重新整理。</translation>
    </message>
    <message>
        <source>What is shown may be out of date.</source>
        <translation>顯示的內容可能已過時。</translation>
    </message>
    <message>
        <source>The program that had this workspace open has gone.</source>
        <translation>原本開啟此工作區的程式已結束。</translation>
    </message>
    <message>
        <source>Nothing refreshes, and what is shown is out of date. This window carries on as soon as a program opens the workspace again.</source>
        <translation>目前不會重新整理，畫面內容也已過時。一旦有程式再次開啟工作區，這個視窗就會繼續運作。</translation>
    </message>
    <message>
        <source>Open it here</source>
        <translation>在此開啟</translation>
    </message>
    <message>
        <source>The workspace has lost its history.</source>
        <translation>工作區的記錄已遺失。</translation>
    </message>
</context>
<context>
    <name>DetailsList</name>
    <message>
        <source>Why it cannot be read</source>
        <translation>無法讀取的原因</translation>
    </message>
    <message>
        <source>Base table</source>
        <translation>基礎資料表</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Takes the events of</source>
        <translation>接收事件的來源</translation>
    </message>
    <message>
        <source>Applied to</source>
        <translation>套用於</translation>
    </message>
    <message>
        <source>Privileges</source>
        <translation>權限</translation>
    </message>
</context>
<context>
    <name>Drawing</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 個物件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DroppedDialog</name>
    <message>
        <source>Dropped objects</source>
        <translation>已卸除的物件</translation>
    </message>
    <message>
        <source>Undrop</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>依名稱篩選</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>卸除時間</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>保留於</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>綱要</translation>
    </message>
    <message>
        <source>Name of the copy</source>
        <translation>副本名稱</translation>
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
        <translation>沒有仍保留的已卸除物件</translation>
    </message>
    <message>
        <source>Its schema or database was dropped. Undrop that first, if it is listed.</source>
        <translation>其綱要或資料庫已卸除。若仍在清單中，請先將其還原。</translation>
    </message>
    <message>
        <source>A later object has its name, and must be renamed before UNDROP can reach this one.</source>
        <translation>較新的物件使用了它的名稱，必須先重新命名，UNDROP 才能還原這一個。</translation>
    </message>
    <message>
        <source>Recover a copy</source>
        <translation>復原副本</translation>
    </message>
    <message>
        <source>Its rows can be copied into a new table.</source>
        <translation>可將其資料列複製到新的資料表。</translation>
    </message>
    <message>
        <source>UNDROP cannot bring it back.</source>
        <translation>UNDROP 無法還原它。</translation>
    </message>
</context>
<context>
    <name>FilesModel</name>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>修改時間</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>收到時間</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Being written</source>
        <translation>寫入中</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排隊中</translation>
    </message>
</context>
<context>
    <name>FilesTab</name>
    <message>
        <source>Upload…</source>
        <translation>上傳…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>List again</source>
        <translation>重新列出</translation>
    </message>
    <message>
        <source>Choose files for the stage</source>
        <translation>選擇要放入暫存區的檔案</translation>
    </message>
    <message>
        <source>Kept in the workspace</source>
        <translation>存放於工作區</translation>
    </message>
    <message>
        <source>%1, mapped to %2</source>
        <translation>%1，對應至 %2</translation>
    </message>
    <message>
        <source>The latest %1 of %2 files</source>
        <translation>%2 個檔案中最新的 %1 個</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 個檔案</numerusform>
        </translation>
    </message>
    <message>
        <source>This stage has no files</source>
        <translation>此暫存區沒有檔案</translation>
    </message>
    <message>
        <source>Nothing was uploaded, since PUT takes * and ? in a path for wildcards.</source>
        <translation>未上傳任何檔案，因為 PUT 會將路徑中的 * 與 ? 視為萬用字元。</translation>
    </message>
    <message>
        <source>Not uploaded, since %1 has a file of the same name:</source>
        <translation>未上傳，因為 %1 已有同名檔案：</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>取代為</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一個相符項目</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一個相符項目</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部取代</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 個相符項目</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Go to table</source>
        <translation>前往資料表</translation>
    </message>
    <message>
        <source>Matching tables</source>
        <translation>相符的資料表</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>資料譜系</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>上游</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>雙向</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>下游</translation>
    </message>
    <message>
        <source>The graph could not be laid out.</source>
        <translation>無法排列關係圖。</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 個相符項目</numerusform>
        </translation>
    </message>
    <message>
        <source>Group by schema</source>
        <translation>依綱要分組</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>匯出關係圖</translation>
    </message>
    <message>
        <source>The graph could not be saved.</source>
        <translation>無法儲存關係圖。</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>Current lag</source>
        <translation>目前延遲</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Above target</source>
        <translation>超出目標</translation>
    </message>
    <message>
        <source>Within target</source>
        <translation>符合目標</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>重新整理記錄</translation>
    </message>
    <message>
        <source>Lag Metrics</source>
        <translation>延遲指標</translation>
    </message>
    <message>
        <source>No refreshes in this time range</source>
        <translation>此時間範圍內沒有重新整理</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>All statuses</source>
        <translation>所有狀態</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>觸發方式</translation>
    </message>
    <message>
        <source>All triggers</source>
        <translation>所有觸發方式</translation>
    </message>
    <message>
        <source>More room for the profile</source>
        <translation>放大執行剖析</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The latest %1</source>
        <translation>最近 %1 次</translation>
    </message>
    <message numerus="yes">
        <source>%Ln refresh(es)</source>
        <translation>
            <numerusform>%Ln 次重新整理</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>匯入 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>前幾列</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>請選擇…</translation>
    </message>
    <message>
        <source>Add the rows to it</source>
        <translation>將資料列加入其中</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>取代它</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>資料表</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>綱要</translation>
    </message>
    <message>
        <source>If the table exists</source>
        <translation>若資料表已存在</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在讀取檔案…</translation>
    </message>
    <message>
        <source>The file cannot be read this way</source>
        <translation>無法以這種方式讀取檔案</translation>
    </message>
    <message>
        <source>Click a column&apos;s name to keep it as text.</source>
        <translation>按一下欄位名稱可將它保留為文字。</translation>
    </message>
    <message>
        <source>The file is ambiguous. Make the choice on the left.</source>
        <translation>檔案有不明確之處，請在左側選擇。</translation>
    </message>
    <message>
        <source>Check how the file is read</source>
        <translation>請確認檔案的讀取方式</translation>
    </message>
</context>
<context>
    <name>ImportEntry</name>
    <message>
        <source>Import a file…</source>
        <translation>匯入檔案…</translation>
    </message>
    <message>
        <source>Choose a file to import</source>
        <translation>選擇要匯入的檔案</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Current lag</source>
        <translation>目前延遲</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Select a table to see its lineage</source>
        <translation>選取資料表以查看其資料譜系</translation>
    </message>
    <message>
        <source>Double-click a schema to see what is in it.</source>
        <translation>按兩下綱要即可查看其內容。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>排程</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>上游</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>下游</translation>
    </message>
</context>
<context>
    <name>LoadWording</name>
    <message>
        <source>In the last 14 days</source>
        <translation>最近 14 天</translation>
    </message>
    <message>
        <source>%1 in all. The oldest file has waited %2.</source>
        <translation>共 %1。最早的檔案已等待 %2。</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>已載入</translation>
    </message>
    <message>
        <source>Partly loaded</source>
        <translation>部分載入</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，欄位 %2：%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Paused. New files wait until it is resumed.</source>
        <translation>已暫停。新檔案會等到恢復後才載入。</translation>
    </message>
    <message>
        <source>The pipe cannot load anything.</source>
        <translation>此管道無法載入任何檔案。</translation>
    </message>
    <message>
        <source>The latest load had an error. The pipe goes on with other files.</source>
        <translation>最近一次載入發生錯誤。管道會繼續處理其他檔案。</translation>
    </message>
</context>
<context>
    <name>Loader</name>
    <message>
        <source>This could not be loaded.</source>
        <translation>無法載入。</translation>
    </message>
</context>
<context>
    <name>LoadsTab</name>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>等待時間</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Files loaded</source>
        <translation>已載入檔案</translation>
    </message>
    <message>
        <source>Files failed</source>
        <translation>失敗檔案</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>待處理</translation>
    </message>
    <message>
        <source>Loads to show</source>
        <translation>要顯示的載入</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>有錯誤</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>載入記錄</translation>
    </message>
    <message>
        <source>No file has had an error</source>
        <translation>沒有任何檔案發生錯誤</translation>
    </message>
    <message>
        <source>Nothing has been loaded yet</source>
        <translation>尚未載入任何檔案</translation>
    </message>
    <message>
        <source>Load the files already there</source>
        <translation>載入已存在的檔案</translation>
    </message>
    <message>
        <source>A pipe leaves alone the files that were in its stage before it was created.</source>
        <translation>管道不會處理建立之前就已在暫存區中的檔案。</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Only the latest %1 are listed.</source>
        <translation>僅列出最近 %1 筆。</translation>
    </message>
</context>
<context>
    <name>MembersCard</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>內容</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>尚無內容</translation>
    </message>
</context>
<context>
    <name>MessagesTab</name>
    <message>
        <source>Messages</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>建立時間</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>嘗試次數</translation>
    </message>
    <message>
        <source>Will be tried again</source>
        <translation>將會重試</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>未傳送</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>已送達</translation>
    </message>
    <message>
        <source>No message so far</source>
        <translation>目前沒有訊息</translation>
    </message>
    <message>
        <source>Sending is off in this workspace, so messages are only recorded.</source>
        <translation>此工作區已關閉傳送，訊息只會被記錄。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>變更…</translation>
    </message>
</context>
<context>
    <name>ModeCard</name>
    <message>
        <source>Refused</source>
        <translation>遭拒絕</translation>
    </message>
    <message>
        <source>Refresh mode</source>
        <translation>重新整理模式</translation>
    </message>
    <message>
        <source>In Snowflake</source>
        <translation>在 Snowflake 中</translation>
    </message>
    <message>
        <source>Each refresh works only on what has changed in the sources.</source>
        <translation>每次重新整理只處理來源中變更的部分。</translation>
    </message>
    <message>
        <source>Each refresh recomputes the whole query, as its definition asks.</source>
        <translation>依其定義，每次重新整理都會重新計算整個查詢。</translation>
    </message>
    <message>
        <source>See line %1 of the definition.</source>
        <translation>請見定義的第 %1 行。</translation>
    </message>
    <message>
        <source>Snowflake would refresh it in this mode.</source>
        <translation>Snowflake 會以此模式重新整理。</translation>
    </message>
</context>
<context>
    <name>Money</name>
    <message>
        <source>%1 credits</source>
        <comment>a number with decimals</comment>
        <translation>%1 點數</translation>
    </message>
</context>
<context>
    <name>MonitoringPane</name>
    <message>
        <source>Kind of object</source>
        <translation>物件類型</translation>
    </message>
</context>
<context>
    <name>NewWorkspace</name>
    <message>
        <source>New workspace</source>
        <translation>新增工作區</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>建立</translation>
    </message>
    <message>
        <source>Run on a simulated clock</source>
        <translation>使用模擬時鐘</translation>
    </message>
    <message>
        <source>Time then stands still until you skip ahead, so a week of lag and cost takes moments.</source>
        <translation>時間會靜止到您快轉為止，片刻就能看到一整週的延遲與成本。</translation>
    </message>
    <message>
        <source>A workspace is a folder that holds your tables, their history and your worksheets.</source>
        <translation>工作區是存放資料表、其記錄與工作表的資料夾。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>資料夾</translation>
    </message>
</context>
<context>
    <name>ObjectTree</name>
    <message>
        <source>Search objects</source>
        <translation>搜尋物件</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物件</translation>
    </message>
</context>
<context>
    <name>ObjectsModel</name>
    <message>
        <source>Go to cause</source>
        <translation>前往原因</translation>
    </message>
    <message>
        <source>Open the run</source>
        <translation>開啟該次執行</translation>
    </message>
    <message numerus="yes">
        <source>%n recent run(s), of which failed: %1</source>
        <translation>
            <numerusform>最近 %n 次執行，其中 %1 次失敗</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ObjectsPanel</name>
    <message>
        <source>Columns</source>
        <translation>欄位</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Leave this workspace?</source>
        <translation>要離開此工作區嗎？</translation>
    </message>
    <message>
        <source>Running statements will be stopped, and open transactions rolled back.</source>
        <translation>執行中的陳述式將會停止，進行中的交易將會復原。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Choose a workspace, or an empty folder for a new one</source>
        <translation>選擇工作區，或選擇空資料夾以建立新的工作區</translation>
    </message>
    <message>
        <source>Choose a refresh history, and a graph history if you have one</source>
        <translation>選擇重新整理記錄；若有關係圖的記錄，請一併選取</translation>
    </message>
    <message>
        <source>Exported results</source>
        <translation>匯出的結果</translation>
    </message>
</context>
<context>
    <name>OverviewTab</name>
    <message>
        <source>Definition</source>
        <translation>定義</translation>
    </message>
    <message>
        <source>Current lag</source>
        <translation>目前延遲</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>目標延遲</translation>
    </message>
    <message>
        <source>Data as of</source>
        <translation>資料時間</translation>
    </message>
    <message>
        <source>Last refresh</source>
        <translation>上次重新整理</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>建立時間</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>擁有者</translation>
    </message>
    <message>
        <source>Why it is suspended: %1</source>
        <translation>暫停原因：%1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>變更起點</translation>
    </message>
    <message>
        <source>Stale after</source>
        <translation>失效時間</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>排程</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>上次執行</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>下次執行</translation>
    </message>
    <message>
        <source>It is transient, so it has no Fail-safe.</source>
        <translation>它是暫時性物件，因此沒有 Fail-safe。</translation>
    </message>
    <message>
        <source>Only the session that made it can use it, and it ends with that session.</source>
        <translation>只有建立它的工作階段能使用它，並隨該工作階段結束而消失。</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>No dynamic tables yet</source>
        <translation>尚無動態資料表</translation>
    </message>
    <message>
        <source>Load sample</source>
        <translation>載入範例</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>沒有相符項目</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Write your own in Worksheet, or drop a file here to import it. The sample opens in a workspace of its own.</source>
        <translation>請在「工作表」中自行撰寫，或將檔案拖放到此處以匯入。範例會在它自己的工作區中開啟。</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>監控</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>關係圖</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>成本</translation>
    </message>
</context>
<context>
    <name>PipesModel</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>待處理</translation>
    </message>
    <message>
        <source>Last load</source>
        <translation>上次載入</translation>
    </message>
    <message>
        <source>Files loaded</source>
        <translation>已載入檔案</translation>
    </message>
    <message>
        <source>Files failed</source>
        <translation>失敗檔案</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>資料表</translation>
    </message>
    <message>
        <source>Open the loads</source>
        <translation>開啟載入記錄</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Plan</source>
        <translation>執行計畫</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細資料</translation>
    </message>
    <message>
        <source>No plan yet</source>
        <translation>尚無執行計畫</translation>
    </message>
    <message>
        <source>Queries, CREATE DYNAMIC TABLE and ALTER DYNAMIC TABLE … REFRESH have one.</source>
        <translation>查詢、CREATE DYNAMIC TABLE 與 ALTER DYNAMIC TABLE … REFRESH 才有執行計畫。</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>階段 %1</translation>
    </message>
    <message>
        <source>Reads from</source>
        <translation>讀取來源</translation>
    </message>
    <message>
        <source>Each refresh</source>
        <translation>每次重新整理</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>PlanView</name>
    <message>
        <source>no change</source>
        <translation>無變更</translation>
    </message>
    <message>
        <source>Read %1, wrote %2</source>
        <translation>讀取 %1，寫入 %2</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>階段 %1</translation>
    </message>
</context>
<context>
    <name>PreviewTab</name>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>第一頁</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Last page</source>
        <translation>最後一頁</translation>
    </message>
    <message>
        <source>Rows %1–%2 of %3</source>
        <translation>第 %1–%2 列，共 %3 列</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>沒有資料列</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>截至 %1</translation>
    </message>
</context>
<context>
    <name>ProfileView</name>
    <message>
        <source>Profile</source>
        <translation>執行剖析</translation>
    </message>
    <message>
        <source>No source had changed, so no query ran.</source>
        <translation>來源沒有變更，因此未執行查詢。</translation>
    </message>
    <message>
        <source>Select a refresh to see what it did.</source>
        <translation>選取一次重新整理以查看其執行內容。</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>The statement was stopped.</source>
        <translation>陳述式已停止。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在匯出…</translation>
    </message>
    <message>
        <source>Results appear here</source>
        <translation>結果會顯示在這裡</translation>
    </message>
    <message>
        <source>%1 runs the statement at the cursor, or the selection.</source>
        <translation>%1 會執行游標所在的陳述式或選取範圍。</translation>
    </message>
    <message>
        <source>This is too much for the clipboard.</source>
        <translation>內容太多，無法放入剪貼簿。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message numerus="yes">
        <source>%n later statement(s) did not run.</source>
        <translation>
            <numerusform>後續 %n 個陳述式未執行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The result stops at the limit of %1. There may be more.</source>
        <translation>結果已達 %1的上限，可能還有更多。</translation>
    </message>
    <message numerus="yes">
        <source>%n notice(s)</source>
        <translation>
            <numerusform>%n 則提示</numerusform>
        </translation>
    </message>
    <message>
        <source>These rows are no longer held. Run the statement again.</source>
        <translation>這些資料列已不再保留，請重新執行陳述式。</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 活頁簿</translation>
    </message>
    <message>
        <source>Export the result</source>
        <translation>匯出結果</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) that a spreadsheet would take for a formula now start with an apostrophe. Excel and JSON files keep them unchanged.</source>
        <translation>
            <numerusform>有 %n 個值會被試算表當成公式，已在開頭加上單引號。Excel 與 JSON 檔案則會保持原樣。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>已將 %1匯出至 %2</translation>
    </message>
    <message>
        <source>The result could not be exported.</source>
        <translation>無法匯出結果。</translation>
    </message>
</context>
<context>
    <name>RoutineWording</name>
    <message>
        <source>In the graph of %1</source>
        <translation>屬於 %1 的任務圖</translation>
    </message>
    <message>
        <source>On new data</source>
        <translation>有新資料時</translation>
    </message>
    <message>
        <source>Serverless</source>
        <translation>無伺服器</translation>
    </message>
    <message>
        <source>Found nothing</source>
        <translation>未發現狀況</translation>
    </message>
    <message>
        <source>New data</source>
        <translation>新資料</translation>
    </message>
    <message>
        <source>Another attempt</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Append only</source>
        <translation>僅附加</translation>
    </message>
    <message>
        <source>Insert only</source>
        <translation>僅插入</translation>
    </message>
    <message>
        <source>Its changes are lost. Create the stream again.</source>
        <translation>其變更已遺失。請重新建立串流。</translation>
    </message>
    <message>
        <source>The stream cannot be read.</source>
        <translation>無法讀取此串流。</translation>
    </message>
    <message>
        <source>Its changes will be lost unless they are consumed by %1.</source>
        <translation>若未在 %1 前取用，其變更將會遺失。</translation>
    </message>
    <message>
        <source>Failures have suspended it. Fix the cause, then resume it.</source>
        <translation>因多次失敗而暫停。請先排除原因再恢復。</translation>
    </message>
    <message>
        <source>Its last run failed.</source>
        <translation>上次執行失敗。</translation>
    </message>
    <message>
        <source>Suspended. It runs by itself once it is resumed.</source>
        <translation>已暫停。恢復後會自動執行。</translation>
    </message>
    <message>
        <source>Its graph starts with %1, which is suspended.</source>
        <translation>其任務圖由 %1 啟動，而該任務已暫停。</translation>
    </message>
</context>
<context>
    <name>RoutinesModel</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>排程</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>最近執行</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>上次執行</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>下次執行</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>綱要</translation>
    </message>
</context>
<context>
    <name>RunsModel</name>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Data as of</source>
        <translation>資料時間</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗時</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>觸發方式</translation>
    </message>
</context>
<context>
    <name>RunsTab</name>
    <message>
        <source>Runs to show</source>
        <translation>要顯示的執行</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>有錯誤</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗時</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Scheduled for</source>
        <translation>排定時間</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗時</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>觸發方式</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>嘗試</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>傳回值</translation>
    </message>
    <message>
        <source>No run has failed</source>
        <translation>沒有失敗的執行</translation>
    </message>
    <message>
        <source>It has not run yet</source>
        <translation>尚未執行過</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Filter by name</source>
        <translation>依名稱篩選</translation>
    </message>
    <message>
        <source>All databases</source>
        <translation>所有資料庫</translation>
    </message>
    <message>
        <source>All schemas</source>
        <translation>所有綱要</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>已選取 %Ln 個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ServerControl</name>
    <message>
        <source>Client of another program</source>
        <translation>其他程式的用戶端</translation>
    </message>
    <message>
        <source>Server off</source>
        <translation>伺服器已關閉</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>伺服器</translation>
    </message>
    <message>
        <source>Any that is free</source>
        <translation>任一可用的連接埠</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>連接埠</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>The password is the workspace&apos;s token, which is in</source>
        <translation>密碼就是工作區的權杖，存放於</translation>
    </message>
    <message>
        <source>Copy the token</source>
        <translation>複製權杖</translation>
    </message>
    <message>
        <source>The token could not be read.</source>
        <translation>無法讀取權杖。</translation>
    </message>
    <message>
        <source>Server on</source>
        <translation>伺服器已開啟</translation>
    </message>
    <message>
        <source>Another window or “freshet serve” has this workspace open. That program runs this window&apos;s statements and the refreshes, and only it can be the server.</source>
        <translation>另一個視窗或「freshet serve」已開啟此工作區。該程式負責執行這個視窗的陳述式與重新整理，也只有它能擔任伺服器。</translation>
    </message>
    <message>
        <source>While the server is on, Snowflake&apos;s drivers and dbt can connect from this computer, with any account and user name. It stops when the workspace closes.</source>
        <translation>伺服器開啟時，Snowflake 驅動程式與 dbt 可從這部電腦連線，帳戶與使用者名稱不拘。關閉工作區時伺服器即停止。</translation>
    </message>
    <message>
        <source>Their SQL can reach no folder of this computer.</source>
        <translation>它們的 SQL 無法存取這部電腦的任何資料夾。</translation>
    </message>
    <message>
        <source>Their SQL can reach these folders: %1</source>
        <translation>它們的 SQL 可存取這些資料夾：%1</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>關閉伺服器</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>開啟伺服器</translation>
    </message>
    <message>
        <source>Server…</source>
        <translation>伺服器…</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Notify me when a table fails</source>
        <translation>資料表失敗時通知我</translation>
    </message>
    <message>
        <source>Keep refreshing from the tray when the window is closed</source>
        <translation>關閉視窗後在系統匣繼續重新整理</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>時區</translation>
    </message>
    <message>
        <source>This desktop shows no tray now, so closing the window quits.</source>
        <translation>此桌面目前沒有系統匣，關閉視窗就會結束程式。</translation>
    </message>
    <message>
        <source>Prices in this workspace</source>
        <translation>此工作區的價格</translation>
    </message>
    <message>
        <source>A credit</source>
        <translation>每點數</translation>
    </message>
    <message>
        <source>A terabyte for a month</source>
        <translation>每 TB 每月</translation>
    </message>
    <message>
        <source>Cloud services, credits an hour</source>
        <translation>雲端服務每小時點數</translation>
    </message>
    <message>
        <source>Costs are estimates, in the currency of these prices. A change also reprices the past.</source>
        <translation>成本為估計值，幣別與這些價格相同。變更後也會重新計算過去的成本。</translation>
    </message>
    <message>
        <source>The prices could not be read.</source>
        <translation>無法讀取價格。</translation>
    </message>
</context>
<context>
    <name>SheetView</name>
    <message>
        <source>Write SQL here, and end each statement with a semicolon.</source>
        <translation>在此撰寫 SQL，每個陳述式以分號結尾。</translation>
    </message>
</context>
<context>
    <name>StatementDialog</name>
    <message>
        <source>Open in a worksheet</source>
        <translation>在工作表中開啟</translation>
    </message>
    <message>
        <source>SQL that will run</source>
        <translation>將執行的 SQL</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>目前沒有。</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Ran %1</source>
        <translation>已執行 %1</translation>
    </message>
    <message>
        <source>Scheduler stopped</source>
        <translation>排程器已停止</translation>
    </message>
    <message>
        <source>Simulated clock</source>
        <translation>模擬時鐘</translation>
    </message>
    <message>
        <source>Scheduler running</source>
        <translation>排程器執行中</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n 個失敗</numerusform>
        </translation>
    </message>
    <message>
        <source>Updated %1</source>
        <translation>更新於 %1</translation>
    </message>
    <message>
        <source>This statement failed: %1</source>
        <translation>此陳述式執行失敗：%1</translation>
    </message>
</context>
<context>
    <name>StorageCard</name>
    <message>
        <source>Storage</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>No Time Travel</source>
        <translation>沒有 Time Travel</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of Time Travel</source>
        <translation>
            <numerusform>Time Travel %n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StorageList</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>%1 (dropped)</source>
        <translation>%1（已卸除）</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>儲存</translation>
    </message>
</context>
<context>
    <name>StorageSplit</name>
    <message>
        <source>The rows that there are now.</source>
        <translation>目前的資料列。</translation>
    </message>
    <message>
        <source>Old and dropped rows that AT and UNDROP still reach.</source>
        <translation>AT 和 UNDROP 仍可取得的舊資料列與已卸除的資料列。</translation>
    </message>
    <message>
        <source>Old and dropped rows that are kept for 7 more days, for recovery.</source>
        <translation>為了復原而多保留 7 天的舊資料列與已卸除的資料列。</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>使用中</translation>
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
        <translation>此為壓縮前的估計值。</translation>
    </message>
</context>
<context>
    <name>StreamsModel</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>變更起點</translation>
    </message>
    <message>
        <source>Stale after</source>
        <translation>失效時間</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>綱要</translation>
    </message>
</context>
<context>
    <name>TablesModel</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Lag / target</source>
        <translation>延遲 / 目標</translation>
    </message>
    <message>
        <source>Share of target</source>
        <translation>佔目標比例</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>最近執行</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>綱要</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message>
        <source>Data as of %1</source>
        <translation>資料時間：%1</translation>
    </message>
</context>
<context>
    <name>TimeRange</name>
    <message>
        <source>Time range</source>
        <translation>時間範圍</translation>
    </message>
    <message>
        <source>1h</source>
        <translation>1 小時</translation>
    </message>
    <message>
        <source>24h</source>
        <translation>24 小時</translation>
    </message>
    <message>
        <source>7d</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>30d</source>
        <translation>30 天</translation>
    </message>
</context>
<context>
    <name>WebhookDialog</name>
    <message>
        <source>Tell Slack or Teams</source>
        <translation>通知 Slack 或 Teams</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>When a refresh fails</source>
        <translation>重新整理失敗時</translation>
    </message>
    <message>
        <source>When a table is behind its target lag</source>
        <translation>資料表超過目標延遲時</translation>
    </message>
    <message>
        <source>Let this workspace send messages</source>
        <translation>允許此工作區傳送訊息</translation>
    </message>
    <message>
        <source>Save and send a test</source>
        <translation>儲存並傳送測試</translation>
    </message>
    <message>
        <source>One message goes out for each incident, and one when it is over.</source>
        <translation>每次事故傳送一則訊息，恢復時再傳送一則。</translation>
    </message>
    <message>
        <source>Address of the channel&apos;s incoming webhook or workflow</source>
        <translation>頻道的傳入 Webhook 或工作流程網址</translation>
    </message>
    <message>
        <source>This switch also holds for the alerts and integrations of your own scripts. While it is off, messages are only recorded.</source>
        <translation>此開關也適用於您指令碼中的警示與整合。關閉時，訊息只會被記錄。</translation>
    </message>
    <message>
        <source>The one that is stored, at %1</source>
        <translation>已儲存的網址，位於 %1</translation>
    </message>
    <message>
        <source>Paste the whole address, from https:// to its end.</source>
        <translation>請貼上從 https:// 開始的完整網址。</translation>
    </message>
    <message>
        <source>It is kept as a secret, out of query history and worksheets.</source>
        <translation>它會存為密鑰，不會出現在查詢記錄或工作表中。</translation>
    </message>
    <message>
        <source>This is a test from Freshet.</source>
        <translation>這是來自 Freshet 的測試訊息。</translation>
    </message>
    <message>
        <source>Sending is off in this workspace, so messages are only recorded.</source>
        <translation>此工作區已關閉傳送，訊息只會被記錄。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Snowflake&apos;s Dynamic Tables on your own machine.</source>
        <translation>在自己的電腦上使用 Snowflake 的 Dynamic Tables。</translation>
    </message>
    <message>
        <source>Explore a live shop, break a table and find the cause.</source>
        <translation>探索營運中的商店，讓資料表失敗並找出原因。</translation>
    </message>
    <message>
        <source>Start empty, and run your own scripts.</source>
        <translation>從空白開始，執行您自己的指令碼。</translation>
    </message>
    <message>
        <source>Carry on in a folder that you made before.</source>
        <translation>回到先前建立的資料夾繼續。</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>無法開啟工作區</translation>
    </message>
    <message>
        <source>Simulated clock</source>
        <translation>模擬時鐘</translation>
    </message>
    <message>
        <source>Recent workspaces</source>
        <translation>最近的工作區</translation>
    </message>
    <message>
        <source>The history could not be read</source>
        <translation>無法讀取記錄</translation>
    </message>
</context>
<context>
    <name>WhatIfCard</name>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Target lag</source>
        <translation>目標延遲</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假設分析</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>With this lag</source>
        <translation>採用此延遲</translation>
    </message>
    <message>
        <source>Workspace cost</source>
        <translation>工作區成本</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>重新整理次數</translation>
    </message>
    <message>
        <source>Peak lag</source>
        <translation>最大延遲</translation>
    </message>
    <message>
        <source>Select a dynamic table to try another lag</source>
        <translation>選取動態資料表以嘗試其他延遲</translation>
    </message>
    <message>
        <source>Slide to replay this time range with another lag.</source>
        <translation>拖曳滑桿，以其他延遲重播此時間範圍。</translation>
    </message>
    <message>
        <source>It would have cost about the same.</source>
        <translation>成本會大致相同。</translation>
    </message>
    <message>
        <source>It would have saved about %1.</source>
        <translation>可節省約 %1。</translation>
    </message>
    <message>
        <source>It would have cost about %1 more.</source>
        <translation>成本會增加約 %1。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%1 row(s)</source>
        <translation>
            <numerusform>%1 列</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1s</source>
        <comment>seconds</comment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1m</source>
        <comment>minutes</comment>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1h</source>
        <comment>hours</comment>
        <translation>%1 小時</translation>
    </message>
    <message>
        <source>%1d</source>
        <comment>days</comment>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1ms</source>
        <comment>milliseconds</comment>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Downstream (%1)</source>
        <translation>下游（%1）</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>下游</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Upstream failed</source>
        <translation>上游失敗</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落後</translation>
    </message>
    <message>
        <source>Not filled yet</source>
        <translation>尚未填入</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Not scheduled</source>
        <translation>未排程</translation>
    </message>
    <message>
        <source>Refreshing</source>
        <translation>重新整理中</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已略過</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排隊中</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>資料庫</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>綱要</translation>
    </message>
    <message>
        <source>Dynamic table</source>
        <translation>動態資料表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>資料表</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視表</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函式</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>虛擬倉儲</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>資料庫</translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation>綱要</translation>
    </message>
    <message>
        <source>Dynamic tables</source>
        <translation>動態資料表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>資料表</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>檢視表</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函式</translation>
    </message>
    <message>
        <source>Warehouses</source>
        <translation>虛擬倉儲</translation>
    </message>
    <message>
        <source>No new data</source>
        <translation>無新資料</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>增量</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Reinitialized</source>
        <translation>重新初始化</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>排程</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>Creation</source>
        <translation>建立</translation>
    </message>
    <message>
        <source>By row</source>
        <translation>逐列</translation>
    </message>
    <message>
        <source>By key</source>
        <translation>依索引鍵</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>整個資料表</translation>
    </message>
    <message>
        <source>Held back by %1, which is suspended.</source>
        <translation>因 %1 已暫停而受阻。</translation>
    </message>
    <message>
        <source>Held back by %1, which failed.</source>
        <translation>因 %1 失敗而受阻。</translation>
    </message>
    <message>
        <source>Suspended, and its last refresh failed. Fix the cause, then resume it.</source>
        <translation>已暫停，且上次重新整理失敗。請先排除原因再恢復。</translation>
    </message>
    <message>
        <source>Suspended. Scheduled refreshes start again when it is resumed.</source>
        <translation>已暫停。恢復後將繼續依排程重新整理。</translation>
    </message>
    <message>
        <source>The last refresh failed. The table keeps its earlier rows.</source>
        <translation>上次重新整理失敗。資料表保留先前的資料列。</translation>
    </message>
    <message>
        <source>Nothing schedules this table. It refreshes only when asked to.</source>
        <translation>此資料表沒有排程，只會在要求時重新整理。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>暫存區</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>暫存區</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>檔案格式</translation>
    </message>
    <message>
        <source>File formats</source>
        <translation>檔案格式</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>執行中</translation>
    </message>
    <message>
        <source>Past its target lag. A refresh is under way.</source>
        <translation>已超過目標延遲，正在重新整理。</translation>
    </message>
    <message>
        <source>Past its target lag, because its last refresh was cancelled.</source>
        <translation>上次重新整理已取消，因此超過目標延遲。</translation>
    </message>
    <message>
        <source>Past its target lag, with nothing failing. It waits for its next refresh.</source>
        <translation>已超過目標延遲，但沒有任何失敗，正在等待下次重新整理。</translation>
    </message>
    <message>
        <source>External table</source>
        <translation>外部資料表</translation>
    </message>
    <message>
        <source>External tables</source>
        <translation>外部資料表</translation>
    </message>
    <message>
        <source>Materialized view</source>
        <translation>具體化檢視表</translation>
    </message>
    <message>
        <source>Materialized views</source>
        <translation>具體化檢視表</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>串流</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>串流</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>警示</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>警示</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Masking policy</source>
        <translation>遮罩政策</translation>
    </message>
    <message>
        <source>Masking policies</source>
        <translation>遮罩政策</translation>
    </message>
    <message>
        <source>Row access policy</source>
        <translation>資料列存取政策</translation>
    </message>
    <message>
        <source>Row access policies</source>
        <translation>資料列存取政策</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>密鑰</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>密鑰</translation>
    </message>
    <message>
        <source>Integration</source>
        <translation>整合</translation>
    </message>
    <message>
        <source>Integrations</source>
        <translation>整合</translation>
    </message>
    <message>
        <source>External volume</source>
        <translation>外部磁碟區</translation>
    </message>
    <message>
        <source>External volumes</source>
        <translation>外部磁碟區</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>Triggered</source>
        <translation>已觸發</translation>
    </message>
    <message>
        <source>Executing</source>
        <translation>執行中</translation>
    </message>
    <message>
        <source>Has changes</source>
        <translation>有變更</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已啟動</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>無變更</translation>
    </message>
    <message>
        <source>Transient table</source>
        <translation>暫時性資料表</translation>
    </message>
    <message>
        <source>Temporary table</source>
        <translation>臨時資料表</translation>
    </message>
    <message>
        <source>Hybrid table</source>
        <translation>混合資料表</translation>
    </message>
    <message>
        <source>Event table</source>
        <translation>事件資料表</translation>
    </message>
    <message>
        <source>Iceberg table</source>
        <translation>Iceberg 資料表</translation>
    </message>
    <message>
        <source>Target unknown</source>
        <translation>目標不明</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Export to CSV or JSON instead.</source>
        <translation>請改為匯出成 CSV 或 JSON。</translation>
    </message>
    <message>
        <source>The result has more rows or columns than a workbook holds.</source>
        <translation>結果的資料列或欄位超過活頁簿的上限。</translation>
    </message>
    <message>
        <source>A value is longer than a workbook’s cell holds.</source>
        <translation>有值的長度超過活頁簿儲存格的上限。</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Banner</name>
    <message>
        <source>Retry</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Loading was cancelled.</source>
        <translation>已取消載入。</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Canvas</name>
    <message>
        <source>Graph of dynamic tables and their sources</source>
        <translation>動態資料表及其來源的關係圖</translation>
    </message>
</context>
<context>
    <name>freshet::ui::ChartDeck</name>
    <message>
        <source>Chart</source>
        <translation>圖表</translation>
    </message>
</context>
<context>
    <name>freshet::ui::CostSummary</name>
    <message>
        <source>Estimated total</source>
        <translation>估計總額</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>運算</translation>
    </message>
    <message>
        <source>Cloud services</source>
        <translation>雲端服務</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>重新整理次數</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>Estimated cost</source>
        <translation>估計成本</translation>
    </message>
    <message>
        <source>Refresh time</source>
        <translation>重新整理時間</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Estimates of Snowflake&apos;s bill, from run times on this machine, at %1 a credit and %2 a TB a month.</source>
        <translation>依本機執行時間估計的 Snowflake 帳單，每點數 %1，每 TB 每月 %2。</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 閒置</translation>
    </message>
    <message>
        <source>A warehouse is billed until it suspends, also while it waits.</source>
        <translation>虛擬倉儲在暫停前都會計費，等待時也一樣。</translation>
    </message>
    <message>
        <source>Billed only above a tenth of the day&apos;s compute.</source>
        <translation>只有超過當日運算量十分之一的部分才計費。</translation>
    </message>
    <message>
        <source>%1 of work</source>
        <translation>工作 %1</translation>
    </message>
    <message>
        <source>Refreshes that found no new data need no warehouse, and are left out.</source>
        <translation>沒有新資料的重新整理不需要虛擬倉儲，因此不列入。</translation>
    </message>
</context>
<context>
    <name>freshet::ui::DurationField</name>
    <message>
        <source>Unit</source>
        <translation>單位</translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>minute(s)</source>
        <translation>
            <numerusform>分鐘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hour(s)</source>
        <translation>
            <numerusform>小時</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s)</source>
        <translation>
            <numerusform>天</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Editor</name>
    <message>
        <source>SQL editor</source>
        <translation>SQL 編輯器</translation>
    </message>
</context>
<context>
    <name>freshet::ui::FailureWatch</name>
    <message>
        <source>%1 failed</source>
        <translation>%1 失敗</translation>
    </message>
    <message numerus="yes">
        <source>%n new failure(s)</source>
        <translation>
            <numerusform>%n 項新的失敗</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>freshet::ui::FolderField</name>
    <message>
        <source>Browse…</source>
        <translation>瀏覽…</translation>
    </message>
    <message>
        <source>Give the whole path of a folder.</source>
        <translation>請輸入資料夾的完整路徑。</translation>
    </message>
    <message>
        <source>This is a workspace already.</source>
        <translation>這已經是工作區。</translation>
    </message>
    <message>
        <source>The folder must be new or empty.</source>
        <translation>資料夾必須是全新或空白的。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>資料夾</translation>
    </message>
</context>
<context>
    <name>freshet::ui::LagChart</name>
    <message>
        <source>Target %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>Lag over time</source>
        <translation>延遲隨時間的變化</translation>
    </message>
</context>
<context>
    <name>freshet::ui::MainWindow</name>
    <message>
        <source>Sample shop</source>
        <translation>範例商店</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>Open workspace…</source>
        <translation>開啟工作區…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Go to table…</source>
        <translation>前往資料表…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Next region</source>
        <translation>下一個區域</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>資料表(&amp;T)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>範例(&amp;S)</translation>
    </message>
    <message>
        <source>Break a table</source>
        <translation>讓資料表失敗</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>About Freshet</source>
        <translation>關於 Freshet</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>工作表(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>時鐘(&amp;C)</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>新增工作區…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近開啟</translation>
    </message>
    <message>
        <source>Close workspace</source>
        <translation>關閉工作區</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>在「%1」中</translation>
    </message>
    <message>
        <source>Open Snowflake history…</source>
        <translation>開啟 Snowflake 記錄…</translation>
    </message>
</context>
<context>
    <name>freshet::ui::MomentBar</name>
    <message>
        <source>Moment</source>
        <translation>時間點</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>過去</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Output</name>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>陳述式</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗時</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>執行計畫</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>Fetch all</source>
        <translation>全部擷取</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>前往第 %1 行</translation>
    </message>
    <message>
        <source>Statement %1 of %2</source>
        <translation>第 %1 個陳述式，共 %2 個</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>執行中</translation>
    </message>
</context>
<context>
    <name>freshet::ui::ReadingFields</name>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符號</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗號</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分號</translation>
    </message>
    <message>
        <source>Tab character</source>
        <translation>定位字元</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>直線符號</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>引號</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小數符號</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日期順序</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>Rows to skip</source>
        <translation>略過列數</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>標題列數</translation>
    </message>
    <message>
        <source>Footer rows</source>
        <translation>結尾列數</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>請選擇…</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>自動：%1</translation>
    </message>
</context>
<context>
    <name>freshet::ui::ResultGrid</name>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Copy with headings</source>
        <translation>連同標題複製</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全選</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>依此欄位排序</translation>
    </message>
    <message>
        <source>Show the whole value</source>
        <translation>顯示完整的值</translation>
    </message>
</context>
<context>
    <name>freshet::ui::RunCharts</name>
    <message>
        <source>Duration</source>
        <translation>耗時</translation>
    </message>
    <message>
        <source>Rows changed</source>
        <translation>變更的資料列</translation>
    </message>
    <message>
        <source>Inserted</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
</context>
<context>
    <name>freshet::ui::SheetTabs</name>
    <message>
        <source>Worksheets</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Close worksheet</source>
        <translation>關閉工作表</translation>
    </message>
    <message>
        <source>Rename the worksheet</source>
        <translation>重新命名工作表</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Its SQL will be deleted.</source>
        <translation>其中的 SQL 將會刪除。</translation>
    </message>
    <message>
        <source>Its running statement will be stopped.</source>
        <translation>執行中的陳述式將會停止。</translation>
    </message>
    <message>
        <source>Its open transaction will be rolled back.</source>
        <translation>進行中的交易將會復原。</translation>
    </message>
    <message>
        <source>Close %1?</source>
        <translation>要關閉 %1 嗎？</translation>
    </message>
    <message>
        <source>Open a SQL file</source>
        <translation>開啟 SQL 檔案</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>無法開啟檔案。</translation>
    </message>
    <message>
        <source>It is too large to edit. Run it with freshet sql.</source>
        <translation>檔案太大，無法編輯。請用 freshet sql 執行。</translation>
    </message>
    <message>
        <source>It is not text in UTF-8.</source>
        <translation>這不是 UTF-8 文字。</translation>
    </message>
    <message>
        <source>Save as a SQL file</source>
        <translation>另存為 SQL 檔案</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>無法儲存檔案。</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Sheets</name>
    <message>
        <source>Query %1</source>
        <translation>查詢 %1</translation>
    </message>
</context>
<context>
    <name>freshet::ui::TimeChart</name>
    <message>
        <source>MMM d</source>
        <comment>a date</comment>
        <translation>M月d日</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Tray</name>
    <message>
        <source>Show Freshet</source>
        <translation>顯示 Freshet</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n 個失敗</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to cause</source>
        <translation>前往原因</translation>
    </message>
</context>
<context>
    <name>freshet::ui::Workbench</name>
    <message>
        <source>Suspend</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢復</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>重新整理</translation>
    </message>
    <message>
        <source>Go to cause</source>
        <translation>前往原因</translation>
    </message>
    <message>
        <source>Open in Data</source>
        <translation>在「資料」中開啟</translation>
    </message>
    <message>
        <source>Show in Graph</source>
        <translation>在關係圖中顯示</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>符合視窗</translation>
    </message>
    <message>
        <source>Open sample</source>
        <translation>開啟範例</translation>
    </message>
    <message>
        <source>Cancel refresh</source>
        <translation>取消重新整理</translation>
    </message>
    <message>
        <source>New dynamic table…</source>
        <translation>新增動態資料表…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>變更…</translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation>卸除…</translation>
    </message>
    <message>
        <source>Query in a worksheet</source>
        <translation>在工作表中查詢</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Dropped objects…</source>
        <translation>已卸除的物件…</translation>
    </message>
    <message>
        <source>Tell Slack or Teams…</source>
        <translation>通知 Slack 或 Teams…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Cancel the run</source>
        <translation>取消執行</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>備份…</translation>
    </message>
</context>
<context>
    <name>freshet::ui::WorksheetPane</name>
    <message>
        <source>The worksheets could not be saved.</source>
        <translation>無法儲存工作表。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>全部執行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <translation>顯示執行計畫</translation>
    </message>
    <message>
        <source>Export the result…</source>
        <translation>匯出結果…</translation>
    </message>
    <message>
        <source>Complete the word</source>
        <translation>自動完成</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>加上或取消註解</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>尋找與取代</translation>
    </message>
    <message>
        <source>New worksheet</source>
        <translation>新增工作表</translation>
    </message>
    <message>
        <source>Open a SQL file…</source>
        <translation>開啟 SQL 檔案…</translation>
    </message>
    <message>
        <source>Save as a SQL file…</source>
        <translation>另存為 SQL 檔案…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重新命名…</translation>
    </message>
    <message>
        <source>Close worksheet</source>
        <translation>關閉工作表</translation>
    </message>
    <message>
        <source>Next worksheet</source>
        <translation>下一個工作表</translation>
    </message>
    <message>
        <source>Previous worksheet</source>
        <translation>上一個工作表</translation>
    </message>
</context>
</TS>
