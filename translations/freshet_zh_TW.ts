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
    <name>BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
        <source>The workspace could not be opened</source>
        <translation>無法開啟工作區</translation>
    </message>
    <message>
        <source>No workspace is open</source>
        <translation>尚未開啟工作區</translation>
    </message>
    <message>
        <source>What is shown may be out of date.</source>
        <translation>顯示的內容可能已過時。</translation>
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
</context>
<context>
    <name>HistoryTab</name>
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
        <source>Only the latest %1 refreshes are shown.</source>
        <translation>僅顯示最近 %1 次重新整理。</translation>
    </message>
    <message>
        <source>No refreshes in this time range</source>
        <translation>此時間範圍內沒有重新整理</translation>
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
        <source>Reads from</source>
        <translation>讀取來源</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>下游讀取者</translation>
    </message>
    <message>
        <source>Select a table to see its lineage</source>
        <translation>選取資料表以查看其資料譜系</translation>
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
        <source>Refresh mode</source>
        <translation>重新整理模式</translation>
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
        <source>Why this refresh mode: %1</source>
        <translation>採用此模式的原因：%1</translation>
    </message>
    <message>
        <source>Each refresh works only on what has changed in the sources.</source>
        <translation>每次重新整理只處理來源中有變更的部分。</translation>
    </message>
    <message>
        <source>Why it is suspended: %1</source>
        <translation>暫停原因：%1</translation>
    </message>
    <message>
        <source>Each refresh recomputes the whole query, as its definition asks.</source>
        <translation>依其定義，每次重新整理都會重新計算整個查詢。</translation>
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
        <source>Stage %1</source>
        <translation>階段 %1</translation>
    </message>
    <message>
        <source>Read %1, wrote %2</source>
        <translation>讀取 %1，寫入 %2</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>寫入 %1</translation>
    </message>
    <message>
        <source>Select a refresh to see what it did.</source>
        <translation>選取一次重新整理以查看其執行內容。</translation>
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
    <name>Section</name>
    <message>
        <source>Filter by name</source>
        <translation>依名稱篩選</translation>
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
        <translation>全部</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation type="unfinished">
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
    <message numerus="yes">
        <source>%n recent run(s), of which failed: %1</source>
        <translation>
            <numerusform>最近 %n 次執行，其中 %1 次失敗</numerusform>
        </translation>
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
    <name>freshet::ui::LagChart</name>
    <message>
        <source>Target %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>MMM d</source>
        <comment>a date</comment>
        <translation>M月d日</translation>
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
        <source>Choose a workspace, or an empty folder for a new one</source>
        <translation>選擇工作區，或選擇空資料夾以建立新的工作區</translation>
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
        <translation>取消</translation>
    </message>
</context>
</TS>
