# Model-written. Each goal, with all that must change in the app's data: a record's fields, or null if it must be gone.
# A new record's other fields are free. Departments and people are numbered in the order of the sites' scripts.
django:
  Change the price of the Blue Kettle to 19.99: {product Blue Kettle: {price: 19.99}}
  The Desk Lamp should cost 38.50 from now on: {product Desk Lamp: {price: 38.5}}
  Set the stock of the Garden Hose to 40: {product Garden Hose: {stock: 40}}
  We counted the Paper Tray, its stock is 3: {product Paper Tray: {stock: 3}}
  Make the Bird Feeder a featured product: {product Bird Feeder: {featured: 1}}
  The Tea Pot should not be featured any more: {product Tea Pot: {featured: 0}}
  Move the Wall Clock to the Kitchen department: {product Wall Clock: {department: 1}}
  Rename the Bread Knife to Chef Knife: {product Bread Knife: null, product Chef Knife: {price: 18}}
  Add a product called Salad Bowl with a price of 14.25: {product Salad Bowl: {price: 14.25}}
  Delete the Red Kettle: {product Red Kettle: null}
  Create a department named Bathroom: {department Bathroom: {}}
  Rename the Office department to Stationery: {department Office: null, department Stationery: {}}
  Add a group called Reviewers: {group Reviewers: {}}
  Get rid of the Readers group: {group Readers: null}
  Rename the group Editors in chief to Publishers: {group Editors in chief: null, group Publishers: {}}
  Set anna's email address to anna@example.org: {user anna: {email: anna@example.org}}
  The last name of bob is Marley, please put that in: {user bob: {last_name: Marley}}
  Give annabel staff status: {user annabel: {is_staff: 1}}
  Deactivate the user zoe: {user zoe: {is_active: 0}}
  Remove the user guest7: {user guest7: null}
tiddlywiki:
  把购物清单的内容改成“苹果和酸奶”: {购物清单: {text: 苹果和酸奶}}
  周末计划的内容换成“周日看电影”: {周末计划: {text: 周日看电影}}
  把会议记录的内容改为“周五前交预算”: {会议记录: {text: 周五前交预算}}
  健身安排的正文改成“每天游泳半小时”: {健身安排: {text: 每天游泳半小时}}
  把购物清单改名为“采购清单”: {购物清单: null, 采购清单: {text: 牛奶、鸡蛋、面包}}
  读书笔记的标题改成“阅读摘要”: {读书笔记: null, 阅读摘要: {text: 第三章还没看完}}
  把旅行清单重命名为行李清单: {旅行清单: null, 行李清单: {text: 护照、充电器}}
  给周末计划加上“家庭”标签: {周末计划: {tags: 家庭}}
  给旅行清单添加标签“假期”: {旅行清单: {tags: 假期}}
  帮我给健身安排打个标签：运动: {健身安排: {tags: 运动}}
  删除旧地址: {旧地址: null}
  把周末计划删掉: {周末计划: null}
  番茄炒蛋这条不要了，删了吧: {番茄炒蛋: null}
  新建一个条目，标题是“生日礼物”: {生日礼物: {}}
  创建一个叫“装修预算”的条目，内容是“不超过五万”: {装修预算: {text: 不超过五万}}
  记一条新笔记“取快递”，内容写“下午四点前”: {取快递: {text: 下午四点前}}
  把这个维基的标题改成“我们的小本子”: {$:/SiteTitle: {text: 我们的小本子}}
  副标题改为“好记性不如烂笔头”: {$:/SiteSubtitle: {text: 好记性不如烂笔头}}
  把动画持续时间设为200: {$:/config/AnimationDuration: {text: "200"}}
  以后新条目的标题默认用“未命名”: {$:/config/NewTiddler/Title: {text: 未命名}}
ihatemoney:
  Change the amount of the Groceries bill to 71.30: {bill Groceries: {amount: 71.3}}
  The Plumber actually cost 165: {bill Plumber: {amount: 165}}
  Correct the amount for Internet to 42.99: {bill Internet: {amount: 42.99}}
  Rename the Cinema tickets bill to Theatre tickets: {bill Cinema tickets: null, bill Theatre tickets: {amount: 36}}
  Call the Birthday cake bill "Party food" instead: {bill Birthday cake: null, bill Party food: {amount: 22}}
  Electricity was paid by Nora, please fix that: {bill Electricity: {payer: 1}}
  Change who paid for the Train tickets to Priya: {bill Train tickets: {payer: 3}}
  Set the date of the Internet bill to 2025-04-15: {bill Internet: {date: "2025-04-15"}}
  Delete the Cleaning supplies bill: {bill Cleaning supplies: null}
  Remove the bill for the Plumber: {bill Plumber: null}
  Add a bill for Pizza, 28.50, paid by Omar: {bill Pizza: {amount: 28.5, payer: 2}}
  Felix paid 12 for Light bulbs, add that as a bill: {bill Light bulbs: {amount: 12, payer: 4}}
  Create a bill called Water with the amount 45, paid by Priya: {bill Water: {amount: 45, payer: 3}}
  Add Hannah as a participant: {person Hannah: {}}
  Add a new participant called Tomas: {person Tomas: {}}
  Rename Omar to Omar K: {person Omar: null, person Omar K: {weight: 1}}
  Set the weight of Priya to 2: {person Priya: {weight: 2}}
  Deactivate Felix: {person Felix: {activated: 0}}
  Rename the project to Maple Street; the current private code is tulip-42: {project flat: {name: Maple Street}}
  Change the project's email to flat@example.org, using the private code tulip-42: {project flat: {contact_email: flat@example.org}}
