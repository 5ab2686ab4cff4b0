import { Construct } from 'constructs';
import * as cdktf from 'cdktf';
export interface NodebalancerNodeConfig extends cdktf.TerraformMetaArguments {
    readonly address: string;
    readonly configId: number;
    readonly label: string;
    readonly mode?: string;
    readonly nodebalancerId: number;
    readonly weight?: number;
}
export declare class NodebalancerNode extends cdktf.TerraformResource {
    static readonly tfResourceType = "linode_nodebalancer_node";
    static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider): cdktf.ImportableResource;
    constructor(scope: Construct, id: string, config: NodebalancerNodeConfig);
    private _address?;
    get address(): string;
    set address(value: string);
    get addressInput(): string;
    private _configId?;
    get configId(): number;
    set configId(value: number);
    get configIdInput(): number;
    get id(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    private _mode?;
    get mode(): string;
    set mode(value: string);
    resetMode(): void;
    get modeInput(): string;
    private _nodebalancerId?;
    get nodebalancerId(): number;
    set nodebalancerId(value: number);
    get nodebalancerIdInput(): number;
    get status(): string;
    private _weight?;
    get weight(): number;
    set weight(value: number);
    resetWeight(): void;
    get weightInput(): number;
    protected synthesizeAttributes(): {
        [name: string]: any;
    };
    protected synthesizeHclAttributes(): {
        [name: string]: any;
    };
}
